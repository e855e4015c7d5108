/** The signals that end the program, with the exit status that a shell would report for each. */
export const EXIT_STATUS = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 } as const;
