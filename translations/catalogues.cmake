# Compiles the catalogues, which are model-translated, and embeds them in a target as :/translations/*.qm.
function(savewright_translations target)
    find_package(Qt6 6.2 REQUIRED COMPONENTS LinguistTools)
    file(GLOB catalogues CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*.ts")
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        set(compiled "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${compiled}" COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${compiled}"
                           DEPENDS "${catalogue}" VERBATIM)
        list(APPEND all_compiled "${compiled}")
    endforeach()
    qt_add_resources(${target} translations PREFIX "/translations" BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     FILES ${all_compiled})
endfunction()
