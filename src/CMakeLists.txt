# One library a folder: engine/coach is fifteen_engine_coach. tests/layout says what each may include.
function(fifteen_library folder)
    cmake_parse_arguments(arg "" "" "USES;LINKS;FILES" ${ARGN})
    string(REPLACE "/" "_" name fifteen_${folder})
    list(TRANSFORM arg_USES PREPEND fifteen_)
    list(TRANSFORM arg_USES REPLACE "/" "_")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(arg_FILES)
        list(TRANSFORM arg_FILES PREPEND ${folder}/ OUTPUT_VARIABLE sources)
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
endfunction()

# Compiles files into the binary, so that it stands alone.
function(fifteen_embed name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    list(JOIN ARGN "|" files)
    add_custom_command(OUTPUT ${output} DEPENDS ${ARGN} embed.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFILES=${files} -DOUTPUT=${output}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
    add_library(embedded_${name} STATIC ${output})
    target_include_directories(embedded_${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_options(embedded_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-overlength-strings>)
endfunction()

file(GLOB lesson_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/*.toml)
fifteen_embed(lessons ${lesson_files})
set(fonts ${INTER_FONT_DIR}/Inter-Regular.otf ${INTER_FONT_DIR}/Inter-SemiBold.otf ${INTER_FONT_DIR}/Inter-Bold.otf
    ${SIGNS_FONT_DIR}/DejaVuSans.ttf)
if(EMSCRIPTEN)
    include(hosts/web/fonts.cmake)
endif()
fifteen_embed(fonts ${fonts})

# The PO files: the build fails while one lacks a message, and the target `translations` brings them up to date.
file(GLOB catalogs CONFIGURE_DEPENDS i18n/*.po)
file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS *.cpp *.hpp)
set(template ${CMAKE_CURRENT_BINARY_DIR}/messages.pot)
set(translate ${CMAKE_COMMAND} -DSOURCE_DIR=${CMAKE_CURRENT_SOURCE_DIR} -DCATALOGS=${CMAKE_CURRENT_SOURCE_DIR}/i18n
    -DTEMPLATE=${template} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded_catalogs.cpp)
set(script -P ${CMAKE_CURRENT_SOURCE_DIR}/i18n/translations.cmake)
add_custom_command(OUTPUT translated DEPENDS ${all_sources} ${catalogs} i18n/translations.cmake
    COMMAND ${translate} -DACTION=check ${script} COMMAND ${CMAKE_COMMAND} -E touch translated)
add_custom_command(OUTPUT embedded_catalogs.cpp DEPENDS ${catalogs} i18n/translations.cmake
    COMMAND ${translate} -DACTION=embed ${script})
add_custom_target(translations COMMAND ${translate} -DACTION=update ${script})
add_library(embedded_catalogs STATIC embedded_catalogs.cpp translated)
target_include_directories(embedded_catalogs PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
# Checking a whole catalog's placeholders takes more steps than compilers allow a constant by default.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(catalog_limit -fconstexpr-steps=500000000)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(catalog_limit -fconstexpr-ops-limit=2000000000)
endif()
target_compile_options(embedded_catalogs PRIVATE ${catalog_limit})

fifteen_library(base LINKS Threads::Threads fmt::fmt spdlog::spdlog)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    fifteen_library(platform USES base LINKS Iconv::Iconv FILES files.cpp posix.cpp linux.cpp linux_limits.cpp)
elseif(WIN32)
    fifteen_library(platform USES base FILES files.cpp windows.cpp windows_files.cpp windows_text.cpp)
    target_compile_definitions(fifteen_platform PRIVATE NOMINMAX)
    # See the end of windows_text.cpp.
    target_link_options(fifteen_platform PUBLIC LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
elseif(EMSCRIPTEN)
    fifteen_library(platform USES base FILES files.cpp posix.cpp web.cpp)
else()
    message(FATAL_ERROR "src/platform has no file for ${CMAKE_SYSTEM_NAME}.")
endif()
fifteen_library(puzzle USES base)
fifteen_library(engine/optimal USES puzzle platform LINKS PkgConfig::xxhash)
fifteen_library(engine/method USES puzzle)
fifteen_library(records USES engine/method)
fifteen_library(engine/coach USES records engine/optimal)
fifteen_library(engine/task USES engine/method engine/optimal)
fifteen_library(notation USES records platform LINKS nlohmann_json::nlohmann_json fmt::fmt PkgConfig::uchardet
    ZLIB::ZLIB PkgConfig::stringencoders)
fifteen_library(store USES records platform LINKS SQLite3::SQLite3 nlohmann_json::nlohmann_json fmt::fmt)
fifteen_library(i18n USES platform LINKS fmt::fmt PkgConfig::md4c embedded_catalogs)
fifteen_library(toolkit USES i18n LINKS PkgConfig::imgui PkgConfig::md4c embedded_fonts)

fifteen_library(common/words USES i18n notation engine/coach)
fifteen_library(common/skills USES i18n engine/coach engine/task)
fifteen_library(common USES common/words common/skills store)
fifteen_library(common/view USES common toolkit)

# The command line checks lessons too, so their scripts need no toolkit.
fifteen_library(features/learn/script USES common/words engine/task
    LINKS tomlplusplus::tomlplusplus embedded_lessons)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} features/*)
foreach(feature IN LISTS features)
    file(GLOB state CONFIGURE_DEPENDS ${feature}/*.cpp)
    if(state)
        fifteen_library(${feature} USES common)
        set(state ${feature})
    endif()
    fifteen_library(${feature}/view USES common/view ${state})
endforeach()
target_link_libraries(fifteen_features_learn PUBLIC fifteen_features_learn_script)
list(TRANSFORM features APPEND /view)
fifteen_library(shell USES ${features} LINKS PkgConfig::imgui)

# The table builder's loops are only vectorised at this level.
target_compile_options(fifteen_engine_optimal PRIVATE $<$<AND:$<NOT:$<CONFIG:Debug>>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)

if(EMSCRIPTEN)
    include(hosts/web/program.cmake)
    return()
endif()

fifteen_library(hosts/desktop USES shell LINKS PkgConfig::imgui glfw glad)
set_source_files_properties(hosts/desktop/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT WIN32)
    fifteen_embed(icons ${CMAKE_CURRENT_SOURCE_DIR}/hosts/desktop/fifteen-coach.png)
    target_link_libraries(fifteen_hosts_desktop PRIVATE X11::X11 PkgConfig::stb embedded_icons)
endif()
fifteen_library(hosts/cli USES common features/learn/script
    LINKS CLI11::CLI11 nlohmann_json::nlohmann_json fmt::fmt)
target_compile_definitions(fifteen_hosts_cli PRIVATE FIFTEEN_VERSION="${PROJECT_VERSION}")

add_executable(fifteen-coach hosts/main.cpp)
target_link_libraries(fifteen-coach PRIVATE fifteen_hosts_cli fifteen_hosts_desktop)
set_target_properties(fifteen-coach PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    include(hosts/windows/windows.cmake)
endif()
