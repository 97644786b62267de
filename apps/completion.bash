# shellcheck shell=bash
# Completes lil-solver, pwrecover, guerra and flip from their own --help, so it is never out of date.

_cardpuzzle_commands() {
    "$1" --lang en --help 2>/dev/null | sed -n '/^Commands/,/^$/s/^  \([a-z][a-z]*\).*/\1/p'
}

_cardpuzzle() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command='' commands typed options choices=''
    commands=$(_cardpuzzle_commands "$program")
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && -n $typed ]] && grep -qxFe "$typed" <<<"$commands"; then
            command=$typed
        fi
    done
    # One option a line, with the name of its value if it takes one.
    options=$("$program" ${command:+"$command"} --lang en --help 2>/dev/null |
        sed -En '/^Options/,/^$/s/^  (-., |    )(--[a-z-]+( [^ ]+)?).*/\2/p')

    if [[ $previous == --lang ]]; then
        choices='en es'
    elif [[ $previous == --from && $options == *'--from FORMAT'* ]]; then
        choices='tsort table headed-table arrows needs matrix'
    elif [[ $word == -* ]]; then
        choices=$(cut -d ' ' -f 1 <<<"$options")
    elif [[ -z $command && $options != *"$previous "[A-Z]* ]]; then
        choices=$commands
    elif [[ $previous == deck ]]; then
        choices='ordered shuffle split name'
    fi
    # shellcheck disable=SC2207 # macOS's bash 3 has no mapfile, and no choice holds a space
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _cardpuzzle lil-solver pwrecover guerra flip
