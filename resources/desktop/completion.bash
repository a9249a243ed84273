# Completes savewright-cli. The program itself lists its commands and their options.
_savewright_cli() {
    local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        words=$("$program" help --json 2>/dev/null | sed -E 's/^\{"name": ?"([^"]*)".*/\1/')
    elif [[ $current == -* ]]; then
        words=$("$program" help "$command" --json 2>/dev/null | sed -E 's/.*"options": ?\[//; s/[]",}]/ /g')
    elif [[ $previous == --type ]]; then
        words='Bool Byte Int Int64 Float Double Str Name Text Vector Rotator'
    else
        return # The shell then offers file names.
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _savewright_cli savewright-cli
