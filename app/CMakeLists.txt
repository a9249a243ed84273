add_executable(savewright-cli)
savewright_sources(savewright-cli "${CMAKE_CURRENT_SOURCE_DIR}/cli")
target_link_libraries(savewright-cli PRIVATE savewright_model)

# A library, so that the tests drive the same window as users do.
add_library(savewright_gui STATIC)
savewright_sources(savewright_gui "${CMAKE_CURRENT_SOURCE_DIR}/gui")
savewright_resources(savewright_gui icons)
savewright_resources(savewright_gui samples)
set_target_properties(savewright_gui PROPERTIES AUTOMOC ON)
if(NOT MSVC)
    # Its time is spent in Qt and in the model, and this nearly halves its build.
    target_compile_options(savewright_gui PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
target_link_libraries(savewright_gui PUBLIC savewright_model Qt6::Widgets Qt6::Svg)

add_executable(savewright WIN32 main.cpp)
savewright_sources(savewright)
target_link_libraries(savewright PRIVATE savewright_gui)
