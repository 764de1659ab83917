# Writes OUTPUT, a source file whose function fifteen::embedded::NAME() lists FILES (separated by "|") with their bytes.
string(REPLACE "|" ";" FILES "${FILES}")
set(rows "")
foreach(file IN LISTS FILES)
    get_filename_component(name "${file}" NAME)
    file(SIZE "${file}" size)
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND rows "        {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.hpp\"
std::vector<fifteen::embedded::File> fifteen::embedded::${NAME}() {
    return {\n${rows}    };
}
")
