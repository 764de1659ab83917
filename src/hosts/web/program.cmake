# The program for the browser, and the site round it.
# The methods' tables are built while the player waits.
target_compile_options(fifteen_engine_method PRIVATE -O2)

file(GLOB web_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_executable(app ${web_sources})
target_link_libraries(app PRIVATE fifteen_shell PkgConfig::imgui embind GL html5)
target_link_options(app PRIVATE -pthread -fwasm-exceptions -Wno-pthreads-mem-growth --no-entry
    # Above -O1 the link runs wasm-opt, and the one that conda-forge's Emscripten comes with is too old for that.
    -O1 -sASSERTIONS=0 -Wno-version-check -Wl,--compress-relocations
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0 -sAUTO_NATIVE_LIBRARIES=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    # page/loading.js makes the memory. Threads beyond the pool start once the frame is over.
    -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDEFAULT_PTHREAD_STACK_SIZE=1MB
    -sPTHREAD_POOL_SIZE=4 -sPTHREAD_POOL_SIZE_STRICT=0
    # FS_DEBUG only lets the page hear of writes.
    -sFORCE_FILESYSTEM -sFS_DEBUG -sEXPORTED_RUNTIME_METHODS=FS)

find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
file(GLOB page_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/page/*)
set(icon ${PROJECT_SOURCE_DIR}/src/hosts/desktop/fifteen-coach.svg)
set(notices ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html
    DEPENDS app ${page_files} ${icon} ${notices} ${CMAKE_CURRENT_LIST_DIR}/site.cmake
    COMMAND ${CMAKE_COMMAND} -DSITE=${PROJECT_BINARY_DIR}/site -DBUILT=$<TARGET_FILE_DIR:app> -DICON=${icon}
            -DNOTICES=${notices} -DRSVG=${RSVG_PROGRAM} -P ${CMAKE_CURRENT_LIST_DIR}/site.cmake)
add_custom_target(site DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
