// Old C calls functions that it has not declared. In Wasm, a call with the wrong type is a trap.
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
