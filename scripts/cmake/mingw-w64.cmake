# A toolchain file: 64-bit Windows programs from Debian's mingw-w64, which CTest runs under Wine.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
# The programs then need no DLL beside them.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE FILEPATH "zlib")
# A copy, because the other headers in /usr/include are not for Windows.
file(COPY /usr/include/fast_float /usr/include/xxhash.h DESTINATION "${CMAKE_BINARY_DIR}/headers")
set(FAST_FLOAT_INCLUDE_DIR "${CMAKE_BINARY_DIR}/headers" CACHE PATH "fast_float")
set(XXHASH_INCLUDE_DIR "${CMAKE_BINARY_DIR}/headers" CACHE PATH "xxHash")
