#compdef savewright-cli
# The program itself lists its commands and their options.

local -a candidates
if ((CURRENT == 2)) || [[ $words[2] == help ]]; then
    candidates=(${(f)"$($words[1] help --json 2>/dev/null |
        sed -E 's/^\{"name": ?"([^"]*)".*"summary": ?"(.*)", ?"options".*/\1:\2/')"})
    _describe command candidates
elif [[ $words[CURRENT] == -* ]]; then
    candidates=($($words[1] help $words[2] --json 2>/dev/null | sed -E 's/.*"options": ?\[//; s/[]",}]/ /g'))
    _describe option candidates
else
    _files
fi
