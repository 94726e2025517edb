"""Streams that tell what the program reads and prints, at once, and not when a buffer does."""

import builtins
import io
import os

real_open, real_read, real_write = io.open, os.read, os.write
tell = None


def is_judged(file):
    return file in (0, 1, "/dev/stdin", "/dev/stdout") or str(file).endswith((".in", ".out"))


def tell_printed(data):
    if data:
        tell(["printed", bytes(data).decode("latin-1")])


class Counting:
    count = 0

    def read(self, *size):
        return self.counted(super().read(*size))

    def readline(self, *size):
        return self.counted(super().readline(*size))

    def counted(self, data):
        self.count += len(data.encode("utf-8", "replace") if isinstance(data, str) else data)
        tell(["read", self.count])
        return data


class Text(Counting, io.TextIOWrapper):
    def write(self, text):
        if isinstance(text, str) and isinstance(self.buffer, Writer):
            data = text.encode(self.encoding, self.errors)
            self.buffer.told += len(data)
            tell_printed(data)
        return super().write(text)


class Reader(Counting, io.BufferedReader):
    pass


class Writer(io.BufferedWriter):
    # How much is still to come from the text above it, which has told of that already.
    told = 0

    def write(self, data):
        size = super().write(data)
        tell_printed(bytes(data)[self.told :])
        self.told = max(0, self.told - size)
        return size


WRITERS = (Text, Writer)


def metered_open(
    file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, *rest, **more
):
    stream = real_open(file, mode, buffering, encoding, errors, newline, *rest, **more)
    if not is_judged(file) or buffering == 0 or "+" in mode:
        return stream

    size = buffering if buffering > 1 else io.DEFAULT_BUFFER_SIZE
    buffered = Reader if "r" in mode else Writer
    if "b" in mode:
        return buffered(stream.detach(), size)
    settings = (stream.encoding, stream.errors, newline, stream.line_buffering)
    text = Text(buffered(stream.detach().detach(), size), *settings)
    text.mode = mode
    return text


def metered_read(descriptor, size):
    data = real_read(descriptor, size)
    if descriptor == 0:
        tell(["read", os.lseek(0, 0, os.SEEK_CUR)])
    return data


def metered_write(descriptor, data):
    if descriptor == 1:
        tell_printed(data)
    return real_write(descriptor, data)


def install(listener):
    global tell
    tell = listener
    builtins.open = io.open = metered_open
    os.read, os.write = metered_read, metered_write
