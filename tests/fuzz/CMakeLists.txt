# scripts/fuzz configures this with clang, and instruments all the code.
add_library(fuzz_harness STATIC ../support/wire.cpp ../support/satisfactory_fixture.cpp ../support/spelled_project.cpp
            ../support/spelled_plugins.cpp ../portable/spelled_saves.cpp)
savewright_sources(fuzz_harness "${CMAKE_CURRENT_SOURCE_DIR}/harness")
target_link_libraries(fuzz_harness PUBLIC savewright_model)

foreach(name containers properties records streams satisfactory rama spud ems layouts reflection packages configs
             mappings schemas torque paths scenarios json)
    add_executable(fuzz_${name} entry.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE SAVEWRIGHT_FUZZ_TARGET=${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE fuzz_harness)
