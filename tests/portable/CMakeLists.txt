# Needs no Qt, so that it runs wherever the serialization library compiles.
add_executable(portable_checks ../support/wire.cpp ../support/satisfactory_fixture.cpp)
savewright_sources(portable_checks "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(portable_checks PRIVATE savewright_serialization)

set(folders "${PROJECT_SOURCE_DIR}/resources/samples" "${PROJECT_SOURCE_DIR}/tests/fixtures/torque")
foreach(name gvas made palworld satisfactory torque)
    if(EXISTS "${SAVEWRIGHT_SHARED_DIR}/corpus/${name}")
        list(APPEND folders "${SAVEWRIGHT_SHARED_DIR}/corpus/${name}")
    endif()
endforeach()
add_test(NAME portable/checks COMMAND portable_checks ${folders})
set_tests_properties(portable/checks PROPERTIES TIMEOUT 900)
