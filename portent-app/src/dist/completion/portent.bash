# Completion for bash and zsh. It reads the commands and options from Portent's own help, so it is never out of date.
if [ -n "${ZSH_VERSION:-}" ]; then
  autoload -U +X compinit bashcompinit && compinit && bashcompinit
fi

_portent() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} choices=''
  if [ "$COMP_CWORD" -eq 1 ]; then
    choices=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,$ s/^  \([a-z][a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-., |    )(--[a-z-]*).*/\2/p')
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _portent portent
