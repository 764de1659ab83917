# Works on the PO files in CATALOGS, with the messages of the sources under SOURCE_DIR gathered in TEMPLATE.
#   ACTION=check    fails unless each file translates exactly those messages
#   ACTION=update   adds the new messages to each file, empty, and drops those that are gone
#   ACTION=embed    writes OUTPUT, a source file whose compilation checks placeholders and plural forms
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${SOURCE_DIR} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(GLOB catalogs ${CATALOGS}/*.po)

if(NOT ACTION STREQUAL embed)
    file(GLOB_RECURSE sources RELATIVE ${SOURCE_DIR} ${SOURCE_DIR}/*.cpp ${SOURCE_DIR}/*.hpp)
    run(xgettext --from-code=UTF-8 --keyword= --keyword=MSG --keyword=MSG_IN:1c,2 --add-location=file
        --flag=MSG:1:no-c-format --flag=MSG_IN:2:no-c-format
        --output=${TEMPLATE} ${sources})
    foreach(catalog IN LISTS catalogs)
        if(ACTION STREQUAL update)
            run(msgmerge --quiet --no-wrap --add-location=file --output-file=${catalog} ${catalog} ${TEMPLATE})
            run(msgattrib --no-obsolete --no-wrap --output-file=${catalog} ${catalog})
            file(READ ${catalog} text)
            string(REGEX REPLACE "\"POT-Creation-Date[^\n]*\n" "" text "${text}")
            string(REPLACE "#, no-c-format\n" "" text "${text}")
            file(WRITE ${catalog} "${text}")
        else()
            run(msgcmp --no-fuzzy-matching ${catalog} ${TEMPLATE})
            run(msgcmp --no-fuzzy-matching --use-untranslated --use-fuzzy ${TEMPLATE} ${catalog})
        endif()
    endforeach()
    return()
endif()

# PO strings are C string literals, and the plural rule is a C expression, so both go in as they are.
set(code "#include \"i18n/catalog.hpp\"\nnamespace fifteen {\n")
foreach(catalog IN LISTS catalogs)
    get_filename_component(language ${catalog} NAME_WE)
    run(msgcat --no-wrap --to-code=UTF-8 ${catalog})
    if(NOT output MATCHES "Plural-Forms: nplurals=([0-9]+); *plural=([^;]+);")
        message(FATAL_ERROR "${catalog}: the header needs Plural-Forms")
    endif()
    set(forms ${CMAKE_MATCH_1})
    set(rule "[]([[maybe_unused]] std::uint64_t n) -> int { return ${CMAKE_MATCH_2}; }")
    if(NOT output MATCHES "X-Fraction-Form: ([0-9]+)" OR CMAKE_MATCH_1 GREATER_EQUAL forms)
        message(FATAL_ERROR "${catalog}: the header needs X-Fraction-Form, the plural form (from 0) that follows 12.6")
    endif()
    string(APPEND rows "    {\"${language}\", ${forms}, ${rule}, ${CMAKE_MATCH_1}, catalog_${language}},\n")

    string(FIND "${output}" "\n\n" header_end)
    string(SUBSTRING "${output}" ${header_end} -1 entries)
    string(REGEX REPLACE "\n#[^\n]*" "" entries "${entries}")
    string(REPLACE "\n\nmsgid " "\n\nmsgctxt \"\"\nmsgid " entries "${entries}")
    string(REGEX REPLACE "\nmsg(id|str) " ", " entries "${entries}")
    string(REGEX REPLACE "\n+msgctxt " "},\n    {${forms}, " entries "${entries}")
    string(SUBSTRING "${entries}" 2 -1 entries)
    string(APPEND code "constexpr Translation catalog_${language}[]{${entries}}};\n")
endforeach()
file(WRITE ${OUTPUT} "${code}constexpr Catalog catalogs[]{\n${rows}};
std::span<const Catalog> embedded_catalogs() { return catalogs; }
}\n")
