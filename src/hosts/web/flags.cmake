# What every file of a web build is compiled with, the libraries' too. Size is what a visitor waits for.
string(REPLACE "-O2" "-Os" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_options(-pthread -fwasm-exceptions -msimd128)
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL IMGUI_IMPL_OPENGL_ES3)
