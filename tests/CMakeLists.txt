set(SAVEWRIGHT_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Holds corpus/ with real saves; the tests that need it skip when it is absent")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_subdirectory(portable)
option(SAVEWRIGHT_FUZZ "Build the libFuzzer targets instead of the test suites; see scripts/fuzz" OFF)
if(SAVEWRIGHT_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()

# The suites need Qt Test, which a build of the core alone may lack.
find_package(Qt6 6.2 QUIET COMPONENTS Core Test)
if(NOT Qt6_FOUND AND SAVEWRIGHT_CORE_ONLY)
    return()
endif()
find_package(Qt6 6.2 REQUIRED COMPONENTS Core Test)

add_library(savewright_test_support STATIC)
savewright_sources(savewright_test_support "${CMAKE_CURRENT_SOURCE_DIR}/support")
target_link_libraries(savewright_test_support PUBLIC savewright_serialization Qt6::Test)
target_include_directories(savewright_test_support SYSTEM PRIVATE "${XXHASH_INCLUDE_DIR}")

# One program for a layer, and one CTest test for each of its *_test.cpp files.
function(savewright_suite layer)
    set(target ${layer}_tests)
    add_executable(${target})
    savewright_sources(${target} "${CMAKE_CURRENT_SOURCE_DIR}/${layer}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE savewright_test_support ${ARGN})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -O0) # Tests take far longer to optimise than to run.
    endif()

    set(environment QT_QPA_PLATFORM=offscreen "SAVEWRIGHT_SHARED_DIR=${SAVEWRIGHT_SHARED_DIR}"
                    "SAVEWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR}")
    if(TARGET savewright-cli)
        list(APPEND environment "SAVEWRIGHT_CLI=$<TARGET_FILE:savewright-cli>")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${layer}/*_test.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${layer}/${name} COMMAND ${target} ${name})
        set_tests_properties(${layer}/${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600
                             SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

savewright_suite(serialization)
if(NOT SAVEWRIGHT_CORE_ONLY)
    savewright_suite(model savewright_model)
    add_subdirectory(released)
    savewright_suite(cli savewright_model)
    add_library(oo2core_stand_in MODULE)
    savewright_sources(oo2core_stand_in "${CMAKE_CURRENT_SOURCE_DIR}/oodle")
    target_link_libraries(oo2core_stand_in PRIVATE Qt6::Core)
    if(NOT MSVC)
        target_compile_options(oo2core_stand_in PRIVATE -fno-sanitize=all) # As the real library is.
    endif()
    target_compile_definitions(cli_tests PRIVATE SAVEWRIGHT_OODLE_STAND_IN="$<TARGET_FILE:oo2core_stand_in>")
    add_dependencies(cli_tests savewright-cli oo2core_stand_in)
    savewright_suite(gui savewright_gui)
    if(UNIX)
        add_subdirectory(bench)
    endif()
endif()
