# Gathers the folder SITE from page/, the program in BUILT, ICON and NOTICES.
file(REMOVE_RECURSE ${SITE})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/page/ ${BUILT}/app.js ${BUILT}/app.wasm ${NOTICES} DESTINATION ${SITE}
    PATTERN *.ts EXCLUDE)
file(COPY_FILE ${ICON} ${SITE}/icon.svg)
foreach(size 192 512)
    execute_process(COMMAND ${RSVG} -w ${size} -h ${size} -o ${SITE}/icon-${size}.png ${ICON}
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# Any change makes a new version, and so a new service worker.
file(GLOB FILES RELATIVE ${SITE} ${SITE}/*)
set(VERSION "")
foreach(file IN LISTS FILES)
    file(SHA1 ${SITE}/${file} hash)
    string(SHA1 VERSION "${VERSION}${hash}")
endforeach()
file(SIZE ${SITE}/app.wasm PROGRAM_SIZE)
list(REMOVE_ITEM FILES index.html service-worker.js NOTICES.md)
list(JOIN FILES " " FILES)
foreach(file service-worker.js index.html)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/page/${file} ${SITE}/${file} @ONLY)
endforeach()
