find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)

add_library(savewright_serialization STATIC)
savewright_sources(savewright_serialization "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(savewright_serialization INTERFACE "${PROJECT_SOURCE_DIR}/resources/released-headers")
target_link_libraries(savewright_serialization PRIVATE ZLIB::ZLIB PUBLIC Threads::Threads)

find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
target_include_directories(savewright_serialization SYSTEM PRIVATE "${FAST_FLOAT_INCLUDE_DIR}" "${XXHASH_INCLUDE_DIR}")

find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)
target_include_directories(savewright_serialization SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}")
target_link_libraries(savewright_serialization PRIVATE "${LZ4_LIBRARY}")

# Optional: without it zlib does all the work, at less than half the speed.
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h)
find_library(LIBDEFLATE_LIBRARY deflate)
if(LIBDEFLATE_INCLUDE_DIR AND LIBDEFLATE_LIBRARY)
    target_compile_definitions(savewright_serialization PRIVATE SAVEWRIGHT_LIBDEFLATE)
    target_include_directories(savewright_serialization SYSTEM PRIVATE "${LIBDEFLATE_INCLUDE_DIR}")
    target_link_libraries(savewright_serialization PRIVATE "${LIBDEFLATE_LIBRARY}")
endif()
