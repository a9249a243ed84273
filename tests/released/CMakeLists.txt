add_executable(released_program)
savewright_sources(released_program "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(released_program PRIVATE savewright_model)
add_test(NAME released/program COMMAND released_program "${PROJECT_SOURCE_DIR}/resources/samples/adventure.sav")
