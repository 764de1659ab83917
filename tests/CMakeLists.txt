file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC fifteen_puzzle fifteen_i18n doctest::doctest)
target_compile_definitions(test_support
    PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PRIVATE FIFTEEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FIFTEEN_BUILD_DIR="${PROJECT_BINARY_DIR}")

if(WIN32)
    # See no_threads.cpp.
    target_link_options(test_support PUBLIC LINKER:--wrap=pthread_create,--undefined=__wrap_pthread_create)
endif()

# The whole app with no window, for the tests of screens.
add_library(test_driver STATIC driver/driver.cpp)
target_link_libraries(test_driver PUBLIC test_support fifteen_shell)

# One test program a folder, named by its last part: engine/coach gives build/tests/test_coach.
function(fifteen_tests folder)
    get_filename_component(name ${folder} NAME)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    set(shared_cases "")
    foreach(source IN LISTS sources)
        file(STRINGS ${source} found REGEX "^SHARED_DATA_TEST_CASE")
        list(APPEND shared_cases ${found})
    endforeach()
    if(shared_cases)
        # A test of their own, which ctest can report as skipped while the others pass.
        add_test(NAME ${name} COMMAND test_${name} --test-suite-exclude=shared-data)
        add_test(NAME ${name}_shared_data COMMAND test_${name} --test-suite=shared-data)
        set_tests_properties(${name}_shared_data PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Skipped for want of")
    else()
        add_test(NAME ${name} COMMAND test_${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

# Gathers in `linked` all that a target links, at any depth.
function(gather_links target)
    get_target_property(links ${target} LINK_LIBRARIES)
    foreach(link IN LISTS links)
        if(TARGET ${link} AND NOT link IN_LIST linked)
            list(APPEND linked ${link})
            gather_links(${link})
        endif()
    endforeach()
    set(linked ${linked} PARENT_SCOPE)
endfunction()
gather_links(fifteen_hosts_cli)
list(JOIN linked " " linked)

fifteen_tests(layout)
target_compile_definitions(test_layout PRIVATE FIFTEEN_CLI_LINKS="${linked}")
fifteen_tests(base fifteen_base)
fifteen_tests(platform fifteen_platform)
fifteen_tests(puzzle fifteen_records)
fifteen_tests(engine/optimal fifteen_engine_optimal)
fifteen_tests(engine/method fifteen_engine_method)
fifteen_tests(engine/coach fifteen_common_words nlohmann_json::nlohmann_json)
fifteen_tests(engine/task fifteen_features_learn_script)
fifteen_tests(notation fifteen_notation nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::stringencoders)
fifteen_tests(store fifteen_store SQLite3::SQLite3 nlohmann_json::nlohmann_json)
fifteen_tests(i18n fifteen_i18n)
get_directory_property(catalog_limit DIRECTORY ${PROJECT_SOURCE_DIR}/src DEFINITION catalog_limit)
add_test(NAME broken_catalogs COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}/src -DCXX=${CMAKE_CXX_COMPILER}
    -DLIMIT=${catalog_limit} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/catalogs
    -P ${CMAKE_CURRENT_SOURCE_DIR}/i18n/broken_catalogs.cmake)
fifteen_tests(toolkit fifteen_toolkit PkgConfig::imgui)
fifteen_tests(common test_driver)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
foreach(feature IN LISTS features)
    fifteen_tests(${feature} test_driver)
endforeach()
fifteen_tests(shell test_driver)
fifteen_tests(hosts/cli fifteen_hosts_cli nlohmann_json::nlohmann_json)
fifteen_tests(hosts/desktop fifteen_hosts_desktop)

# The longest start first, so that no core waits for them at the end.
set_tests_properties(play shell coach PROPERTIES COST 100)

add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24"
    ${CMAKE_CURRENT_SOURCE_DIR}/hosts/desktop/window_test.sh $<TARGET_FILE:fifteen-coach> ${PROJECT_BINARY_DIR}/test-cache)
set_tests_properties(window PROPERTIES TIMEOUT 400)

if(FIFTEEN_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_include_directories(fuzz_readers PRIVATE .)
    target_link_libraries(fuzz_readers PRIVATE fifteen_features_learn_script ZLIB::ZLIB PkgConfig::stringencoders)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
endif()
