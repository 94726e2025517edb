// Changes how CPython hashes and frees objects, where a 32-bit build in a browser would let a
// program down. It is linked into the running interpreter.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// Pyodide's package has no headers. These are the starts of CPython 3.14's structures.

typedef struct Object {
    uint32_t references;
    struct Type* type;
} Object;

typedef void (*Free)(Object*);
typedef int32_t (*Hash)(Object*);

typedef struct Type {
    Object head;
    void* before_free[4];
    Free free;
    void* before_hash[8];
    Hash hash;
} Type;

typedef struct {
    Object head;
    uint32_t sign : 2, : 1, size : 29;
    uint32_t digits[];
} Integer;

typedef struct {
    Object head;
    int32_t size;
    int32_t cached_hash;
    Object* items[];
} Tuple;

typedef struct {
    const char* name;
    Object* (*function)(Object*, Object*);
    int flags;
    const char* documentation;
} Method;

enum { NEGATIVE = 2, DIGIT_BITS = 30, EQUAL = 2, ONE_ARGUMENT = 8, FAILED = -1 };

extern Type PyBytes_Type, PyDict_Type, PyFloat_Type, PyFrame_Type, PyList_Type, PyLong_Type,
    PyTraceBack_Type, PyTuple_Type, PyUnicode_Type;

void Py_DecRef(Object*);
int PyBytes_AsStringAndSize(Object*, const char**, int32_t*);
Object* PyCFunction_NewEx(Method*, Object*, Object*);
void PyErr_Clear(void);
double PyFloat_AsDouble(Object*);
Object* PyImport_ImportModuleAttrString(const char*, const char*);
Object* PyLong_FromLongLong(int64_t);
Object* PyNumber_Long(Object*);
void PyObject_GC_UnTrack(Object*);
int32_t PyObject_Hash(Object*);
int PyObject_IS_GC(Object*);
int PyObject_RichCompareBool(Object*, Object*, int);
int PySys_SetObject(const char*, Object*);
Object* PyUnicode_AsEncodedString(Object*, const char*, const char*);

/// From the host. Calls through the pointer `function` go to `replacement` from now on. Gives a new
/// pointer to the old function.
void* redirect(void* function, void* replacement);

// Hashes. With 32 bits, the keys `x << 32 | y` of a grid collide so often that a dictionary crawls,
// and a set of pairs has another order than at a judge.

static Hash old_float_hash, old_decimal_hash;

static int64_t valid(int64_t hash) {
    return hash == FAILED ? -2 : hash;
}

/// The remainder by 2^61 - 1, as in a 64-bit build.
static int64_t wide_integer_hash(const Integer* integer) {
    const uint64_t modulus = (UINT64_C(1) << 61) - 1;
    uint64_t rest = 0;
    for (int place = integer->size - 1; place >= 0; place--) {
        rest = (rest << DIGIT_BITS & modulus) | rest >> (61 - DIGIT_BITS);
        rest += integer->digits[place];
        rest -= rest >= modulus ? modulus : 0;
    }
    return valid(integer->sign == NEGATIVE ? -rest : rest);
}

/// Keeps the low bits, which decide a set's order, and stirs what does not fit into the others.
static int32_t integer_hash(Object* integer) {
    const int64_t wide = wide_integer_hash((Integer*)integer);
    const uint32_t excess = (wide - (int32_t)wide) >> 32;
    return valid((int32_t)(wide ^ (excess * 0x9E3779B1 & 0xFFFF0000)));
}

/// Equal numbers need equal hashes, and the old hashes agree with the new only for small integers.
static int32_t number_hash(Object* number, Hash old_hash) {
    Object* whole = NULL;
    if (__builtin_fabs(PyFloat_AsDouble(number)) >= INT32_MAX) {
        whole = PyNumber_Long(number);
    }
    PyErr_Clear();
    const bool is_whole = whole && PyObject_RichCompareBool(number, whole, EQUAL) == 1;
    const int32_t hash = is_whole ? integer_hash(whole) : old_hash(number);
    Py_DecRef(whole);
    return hash;
}

static int32_t float_hash(Object* number) {
    return number_hash(number, old_float_hash);
}

static int32_t decimal_hash(Object* number) {
    return number_hash(number, old_decimal_hash);
}

/// xxHash over the items' hashes, with the constants of a 64-bit build.
static int64_t wide_tuple_hash(const Tuple* tuple, int64_t (*hash_of)(Object*)) {
    const uint64_t start = 2870177450012600261U;
    uint64_t hash = start;
    for (int place = 0; place < tuple->size; place++) {
        const int64_t item = hash_of(tuple->items[place]);
        if (item == FAILED) {
            return FAILED;
        }
        hash = __builtin_rotateleft64(hash + item * 14029467366897019727U, 31);
        hash *= 11400714785074694791U;
    }
    return valid(hash + (tuple->size ^ start ^ 3527539));
}

static int64_t item_hash(Object* item) {
    const bool is_tuple = item->type->hash == PyTuple_Type.hash;
    return is_tuple ? wide_tuple_hash((Tuple*)item, item_hash) : PyObject_Hash(item);
}

static int32_t tuple_hash(Object* tuple) {
    const int64_t wide = wide_tuple_hash((Tuple*)tuple, item_hash);
    return wide == FAILED ? FAILED : valid((int32_t)wide);
}

/// FNV-1a. A judge's hash of text is random, so any with 64 bits will do.
static int64_t wide_bytes_hash(Object* bytes) {
    const char* data;
    int32_t size;
    PyBytes_AsStringAndSize(bytes, &data, &size);
    uint64_t hash = 14695981039346656037U;
    for (int place = 0; place < size; place++) {
        hash = (hash ^ (uint8_t)data[place]) * 1099511628211U;
    }
    return valid(hash);
}

/// For a program that calls hash() itself, and counts on collisions being rare.
static int64_t wide_hash(Object* value) {
    const Hash kind = value->type->hash;
    if (kind == PyLong_Type.hash) {
        return wide_integer_hash((Integer*)value);
    }
    if (kind == PyTuple_Type.hash) {
        return wide_tuple_hash((Tuple*)value, wide_hash);
    }
    if (kind == PyBytes_Type.hash) {
        return wide_bytes_hash(value);
    }
    if (kind == PyUnicode_Type.hash) {
        Object* bytes = PyUnicode_AsEncodedString(value, "utf-8", "surrogatepass");
        const int64_t hash = bytes ? wide_bytes_hash(bytes) : FAILED;
        Py_DecRef(bytes);
        return hash;
    }
    return PyObject_Hash(value);
}

static Object* hash_in_64_bits(Object* module, Object* value) {
    const int64_t hash = wide_hash(value);
    return hash == FAILED ? NULL : PyLong_FromLongLong(hash);
}

// Freeing. A linked list is freed by recursion. CPython breaks that off when its stack in memory
// runs low, but the browser's own stack is full long before.

enum { MAX_DEPTH = 100 };

static int depth;
static Object** put_off;
static size_t put_off_count;

static bool put_off_freeing(Object* object) {
    Object** longer = realloc(put_off, (put_off_count + 1) * sizeof(Object*));
    if (longer == NULL) {
        return false;
    }
    PyObject_GC_UnTrack(object);
    put_off = longer;
    put_off[put_off_count++] = object;
    return true;
}

static void free_shallowly(Object* object, const Type* type, Free old_free) {
    // An instance of a subclass comes here half freed, and must not wait.
    const bool can_wait = depth >= MAX_DEPTH && object->type->free == type->free;
    if (can_wait && PyObject_IS_GC(object) && put_off_freeing(object)) {
        return;
    }
    depth++;
    old_free(object);
    while (depth == 1 && put_off_count > 0) {
        Object* next = put_off[--put_off_count];
        next->type->free(next);
    }
    depth--;
}

/// Any class that is written in Python: all of them share one function that frees.
static Type* python_class;

#define SHALLOW(name, type)                       \
    static Free old_##name;                       \
    static void name(Object* object) {            \
        free_shallowly(object, type, old_##name); \
    }

SHALLOW(free_dict, &PyDict_Type)
SHALLOW(free_frame, &PyFrame_Type)
SHALLOW(free_instance, python_class)
SHALLOW(free_list, &PyList_Type)
SHALLOW(free_traceback, &PyTraceBack_Type)
SHALLOW(free_tuple, &PyTuple_Type)

__attribute__((export_name("install"))) void install(void) {
    static Method method = {"hash", hash_in_64_bits, ONE_ARGUMENT, NULL};
    PySys_SetObject("hash_in_64_bits", PyCFunction_NewEx(&method, NULL, NULL));
    const Type* decimal = (Type*)PyImport_ImportModuleAttrString("decimal", "Decimal");
    python_class = (Type*)PyImport_ImportModuleAttrString("collections", "Counter");

    redirect(PyLong_Type.hash, integer_hash);
    redirect(PyTuple_Type.hash, tuple_hash);
    old_float_hash = redirect(PyFloat_Type.hash, float_hash);
    old_decimal_hash = redirect(decimal->hash, decimal_hash);

    old_free_dict = redirect(PyDict_Type.free, free_dict);
    old_free_frame = redirect(PyFrame_Type.free, free_frame);
    old_free_instance = redirect(python_class->free, free_instance);
    old_free_list = redirect(PyList_Type.free, free_list);
    old_free_traceback = redirect(PyTraceBack_Type.free, free_traceback);
    old_free_tuple = redirect(PyTuple_Type.free, free_tuple);
}
