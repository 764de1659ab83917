file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC fifteen_puzzle fifteen_i18n doctest::doctest)
target_compile_definitions(test_support
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PRIVATE FIFTEEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FIFTEEN_BUILD_DIR="${PROJECT_BINARY_DIR}")

# The whole app with no window, for the tests of screens.
add_library(test_driver STATIC driver/driver.cpp)
target_link_libraries(test_driver PUBLIC test_support fifteen_shell)

# One test program a folder, named by its last part: engine/coach gives build/tests/test_coach.
function(fifteen_tests folder)
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

fifteen_tests(layout)
fifteen_tests(platform fifteen_platform)
fifteen_tests(puzzle fifteen_records)
fifteen_tests(engine/optimal fifteen_engine_optimal)
fifteen_tests(engine/method fifteen_engine_method)
fifteen_tests(engine/coach fifteen_engine_coach nlohmann_json::nlohmann_json)
fifteen_tests(engine/task fifteen_features_learn_script)
fifteen_tests(notation fifteen_notation nlohmann_json::nlohmann_json)
fifteen_tests(store fifteen_store SQLite::SQLite3 nlohmann_json::nlohmann_json)
fifteen_tests(i18n fifteen_i18n)
fifteen_tests(common test_driver)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
foreach(feature IN LISTS features)
    fifteen_tests(${feature} test_driver)
endforeach()
fifteen_tests(shell test_driver)
fifteen_tests(hosts/cli fifteen_hosts_cli nlohmann_json::nlohmann_json)

add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24"
    ${CMAKE_CURRENT_SOURCE_DIR}/hosts/desktop/window_test.sh $<TARGET_FILE:fifteen-coach> ${PROJECT_BINARY_DIR}/test-cache)
set_tests_properties(window PROPERTIES TIMEOUT 400)
