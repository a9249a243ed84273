cmake_minimum_required(VERSION 3.22)
project(Savewright VERSION 0.1.0 DESCRIPTION "Editor for Unreal and Torque game saves" LANGUAGES CXX)

option(SAVEWRIGHT_CORE_ONLY "Build only the serialization library, which needs no Qt" OFF)
option(SAVEWRIGHT_TESTS "Build the tests" ON)
option(SAVEWRIGHT_UNITY "Compile each folder as one unit: several times faster from scratch" ON)
option(SAVEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF) # Given the compiler's macros, moc enters <concepts> and fails.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(scripts/cmake/targets.cmake)

add_subdirectory(serialization)
if(NOT SAVEWRIGHT_CORE_ONLY)
    find_package(Qt6 6.2 REQUIRED COMPONENTS Core Widgets Svg)
    add_subdirectory(model)
    add_subdirectory(app)
endif()
if(SAVEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
