find_package(ZLIB REQUIRED)

add_executable(bench-floors)
savewright_sources(bench-floors "${CMAKE_CURRENT_SOURCE_DIR}/floors")
target_link_libraries(bench-floors PRIVATE savewright_serialization ZLIB::ZLIB)

add_executable(bench-project-floors)
savewright_sources(bench-project-floors "${CMAKE_CURRENT_SOURCE_DIR}/project_floors")

add_executable(bench-window)
savewright_sources(bench-window "${CMAKE_CURRENT_SOURCE_DIR}/window")
target_link_libraries(bench-window PRIVATE savewright_gui Qt6::Test)
