# Turns a text file into a constant: cmake -DINPUT=x -DOUTPUT=x.hpp -DSPACE=shaders -DNAME=x -P this-file.
file(READ ${INPUT} text)
file(WRITE ${OUTPUT} "#pragma once\n\n#include <string_view>\n\nnamespace lockstep::${SPACE} {\n"
                     "inline constexpr std::string_view ${NAME} = R\"~embedded~(${text})~embedded~\";\n}\n")
