# Gives a target every source under the given folders, and the project's compiler settings.
function(savewright_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SAVEWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")

    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj $<$<BOOL:${SAVEWRIGHT_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<BOOL:${SAVEWRIGHT_WERROR}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC 12 reports these inside std::string and std::variant once it has inlined them, and
        # the last one for every file-local type in a unity build.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
    endif()
endfunction()

# Embeds resources/<folder>/** in a target, as :/<folder>/...
function(savewright_resources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*")
    if(files)
        qt_add_resources(${target} "${folder}" PREFIX "/" BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${files})
    endif()
endfunction()
