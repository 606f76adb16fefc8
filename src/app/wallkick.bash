# Bash completion for wallkick. Commands and options come from its --help, so they cannot go stale.
# shellcheck shell=bash

_wallkick() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' words i
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --config | --theme) ((i++)) ;;
        -*) ;;
        *) command=${command:-${COMP_WORDS[i]}} ;;
        esac
    done

    if [[ $previous == --theme ]]; then
        words='default colourblind light mono'
    elif [[ $previous == --cpu ]]; then
        words=$(echo {1..10})
    elif [[ $previous == --level ]]; then
        words=$(echo {1..15})
    elif [[ $previous == --config || $previous == --data ]]; then
        words= # file names
    elif [[ $word == -* ]]; then
        words="--config --theme $("$1" ${command:+"$command"} --help 2>/dev/null | grep -oE -- '--[a-z-]+')"
    elif [[ $command == scores ]]; then
        words="versus $("$1" --help | sed -nE '/^Modes:/,/^$/s/^  ([a-z]+) .*/\1/p')"
    elif [[ -z $command || $command == arcade ]]; then
        words=$("$1" ${command:+"$command"} --help | sed -nE 's/^  ([a-z][a-z-]*)  .*/\1/p')
    fi
    # shellcheck disable=SC2207 # macOS's bash has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}

complete -o default -F _wallkick wallkick
