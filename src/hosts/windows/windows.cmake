# fifteen-coach.exe opens no console, so a terminal does not wait for it. Terminals prefer fifteen-coach.com, which does.
enable_language(RC)
configure_file(hosts/windows/resources.rc.in resources.rc @ONLY)
target_sources(fifteen-coach PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/resources.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/fifteen-coach.ico;${CMAKE_CURRENT_LIST_DIR}/fifteen-coach.manifest")
set_target_properties(fifteen-coach PROPERTIES WIN32_EXECUTABLE ON)

add_executable(console hosts/windows/console.cpp)
set_target_properties(console PROPERTIES OUTPUT_NAME fifteen-coach SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    ARCHIVE_OUTPUT_NAME console)
add_dependencies(fifteen-coach console)
