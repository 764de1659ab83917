# Replaces `fonts` by copies at under half the size: no hinting or shaping, which the app never uses, and only Latin,
# Greek, Cyrillic and signs. A language in another script needs its range here.
find_program(SUBSET_PROGRAM pyftsubset REQUIRED)
set(whole_fonts ${fonts})
set(fonts "")
foreach(whole IN LISTS whole_fonts)
    get_filename_component(name ${whole} NAME)
    add_custom_command(OUTPUT ${name} DEPENDS ${whole} VERBATIM
        COMMAND ${SUBSET_PROGRAM} ${whole} --output-file=${name} --unicodes=U+0-52F,U+1E00-2BFF,U+FFFD --no-hinting
                --layout-features= --drop-tables+=GPOS,GSUB,GDEF,kern,MATH,FFTM --name-IDs=*)
    list(APPEND fonts ${CMAKE_CURRENT_BINARY_DIR}/${name})
endforeach()
