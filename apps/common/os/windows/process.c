/* Each program runs in a *job*, which holds all that it starts. The system ends a job's processes
 * when the job's handle is closed, as it is when we die. */
#include "os/process.h"

#include "os/file.h"
#include "os/windows/pipe.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

/* No program is likely to choose it. */
#define KILLED_STATUS 0x6B696C6CU

enum {
    INPUT_PIPE,
    OUTPUT_PIPE,
    ERRORS_PIPE,
    PIPES,
    COMMAND_LINE_SIZE = 1 << 15,
    TRIAL_MILLISECONDS = 10000,
    ENDING_MILLISECONDS = 5000,
    HIGHEST_STATUS = 255,
    /* Linux's numbers, so that a results file means the same on both systems. */
    SIGNAL_ABORT = 6,
    SIGNAL_ARITHMETIC = 8,
    SIGNAL_KILL = 9,
    SIGNAL_MEMORY = 11
};

_Static_assert((int)OS_OUTPUT == OUTPUT_PIPE && (int)OS_ERRORS == ERRORS_PIPE, "flags index pipes");

struct os_process {
    HANDLE job;
    HANDLE program;
    os_pipe *pipes;
};

/* Windows comes with a python.exe that only offers to install one, and `py` may have none to run.
 */
static bool runs_python(const char *path)
{
    os_process *trial = os_process_start((const char *[]){path, "-I", "-S", "-c", "pass", NULL});
    if (!trial)
        return false;
    WaitForSingleObject(trial->program, TRIAL_MILLISECONDS);
    return os_process_end(trial).number == 0;
}

/* It never looks in the current folder, which may hold students' files. */
static bool find_python_named(char path[OS_PATH_SIZE], const char *name, bool in_store)
{
    const char *folders = getenv("PATH");
    for (const char *rest = folders ? folders : ""; *rest; rest += *rest == ';') {
        int length = (int)strcspn(rest, ";");
        int quotes = length > 1 && *rest == '"';
        snprintf(path, OS_PATH_SIZE, "%.*s\\%s.exe", length - 2 * quotes, rest + quotes, name);
        rest += length;
        if (length > 0 && (strstr(path, "\\WindowsApps\\") != NULL) == in_store &&
            GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES && runs_python(path))
            return true;
    }
    return false;
}

bool os_find_python(char path[OS_PATH_SIZE])
{
    static const char *const names[] = {"py", "python", "python3"};
    /* Its pipes and files are then UTF-8, as they are elsewhere. */
    os_set_variable("PYTHONUTF8", "1");
    /* Python's install manager would start a download, which our trial would cut short. */
    os_set_variable("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    for (int in_store = false; in_store <= true; in_store++)
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)
            if (find_python_named(path, names[i], in_store))
                return true;
    return false;
}

int os_process_room(int wanted)
{
    return wanted;
}

/* The child inherits its three streams alone, and not pipes that other threads are setting up. With
 * a hidden console of its own, it is out of reach of Ctrl-C and cannot draw on ours. */
static bool create_suspended(PROCESS_INFORMATION *made, char *command_line, HANDLE streams[PIPES])
{
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[INPUT_PIPE],
                                            .hStdOutput = streams[OUTPUT_PIPE],
                                            .hStdError = streams[ERRORS_PIPE]},
                            .lpAttributeList = malloc(size)};
    bool created = false;
    errno = ENOMEM;
    if (start.lpAttributeList &&
        InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size)) {
        created = os_succeeded(
            UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      streams, PIPES * sizeof *streams, NULL, NULL) &&
            CreateProcessA(NULL, command_line, NULL, NULL, TRUE,
                           CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL,
                           NULL, &start.StartupInfo, made));
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    return created;
}

static bool run_in_job(os_process *process, char *command_line, HANDLE streams[PIPES])
{
    /* The second flag keeps a crash from waiting on a message box. */
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    PROCESS_INFORMATION made = {0};
    process->job = CreateJobObjectA(NULL, NULL);
    if (!os_succeeded(process->job &&
                      SetInformationJobObject(process->job, JobObjectExtendedLimitInformation,
                                              &limits, sizeof limits)) ||
        !create_suspended(&made, command_line, streams))
        return false;
    process->program = made.hProcess;
    bool is_held = os_succeeded(AssignProcessToJobObject(process->job, made.hProcess));
    if (is_held)
        ResumeThread(made.hThread);
    else
        TerminateProcess(made.hProcess, KILLED_STATUS);
    CloseHandle(made.hThread);
    return is_held;
}

static os_process *start(char *command_line)
{
    os_process *process = calloc(1, sizeof *process);
    if (!process || !(process->pipes = calloc(PIPES, sizeof *process->pipes))) {
        free(process);
        return NULL;
    }
    HANDLE theirs[PIPES];
    int count = 0;
    while (count < PIPES &&
           (theirs[count] = os_pipe_open(&process->pipes[count], count == INPUT_PIPE)) != NULL)
        count++;
    bool runs = count == PIPES && run_in_job(process, command_line, theirs);
    while (count > 0)
        CloseHandle(theirs[--count]);
    if (runs)
        return process;
    int cause = errno;
    os_process_end(process);
    errno = cause;
    return NULL;
}

/* A program gets one line, and splits it itself. Within quotes, backslashes stand for themselves,
 * unless a quote follows them: then each is doubled, and one more makes that quote text. */
static char *append_quoted(char *end, const char *word)
{
    *end++ = '"';
    for (size_t slashes = 0;; word++) {
        size_t added = *word == '"' ? slashes + 1 : *word ? 0 : slashes;
        memset(end, '\\', added);
        end += added;
        if (!*word)
            break;
        *end++ = *word;
        slashes = *word == '\\' ? slashes + 1 : 0;
    }
    *end++ = '"';
    return end;
}

static bool join_words(char line[COMMAND_LINE_SIZE], const char *const *words)
{
    char *end = line;
    for (; *words; words++) {
        errno = E2BIG;
        if (2 * strlen(*words) + sizeof "\"\" " > (size_t)(line + COMMAND_LINE_SIZE - end))
            return false;
        end = append_quoted(end, *words);
        *end++ = words[1] ? ' ' : '\0';
    }
    return true;
}

os_process *os_process_start(const char *const *words)
{
    char line[COMMAND_LINE_SIZE];
    return join_words(line, words) ? start(line) : NULL;
}

/* It shares our console, and so our Ctrl-C. */
int os_process_run(const char *const *words)
{
    char line[COMMAND_LINE_SIZE];
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION made;
    DWORD status = 0;
    if (!join_words(line, words) ||
        !os_succeeded(CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &made)))
        return -1;
    WaitForSingleObject(made.hProcess, INFINITE);
    GetExitCodeProcess(made.hProcess, &status);
    CloseHandle(made.hThread);
    CloseHandle(made.hProcess);
    return status <= HIGHEST_STATUS ? (int)status : -1;
}

static char run_folder[OS_PATH_SIZE];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts;
    (void)place;
    (void)(kind == FTW_DP ? RemoveDirectoryA(path) : DeleteFileA(path));
    return 0;
}

static void remove_run_folder(void)
{
    nftw(run_folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

bool os_make_run_folder(char path[OS_PATH_SIZE])
{
    DWORD length = GetTempPathA(MAX_PATH, run_folder);
    snprintf(run_folder + length, MAX_PATH, "cardpuzzle-%jx", (uintmax_t)os_fresh_seed());
    memcpy(path, run_folder, OS_PATH_SIZE);
    return os_make_folder(path) && atexit(remove_run_folder) == 0;
}

/* With /s, cmd drops the outer quotes and takes the rest as it was typed. */
os_process *os_process_start_shell(const char *command)
{
    char folder[MAX_PATH] = "";
    char line[COMMAND_LINE_SIZE];
    GetSystemDirectoryA(folder, sizeof folder);
    int length = snprintf(line, sizeof line, "\"%s\\cmd.exe\" /d /s /c \"%s\"", folder, command);
    errno = E2BIG;
    return length < COMMAND_LINE_SIZE ? start(line) : NULL;
}

size_t os_process_write(os_process *process, const void *bytes, size_t length)
{
    return os_pipe_write(&process->pipes[INPUT_PIPE], bytes, length);
}

/* Looking into the far end would block while the program reads, so only a full pipe is seen. */
bool os_process_has_unread_input(const os_process *process)
{
    return os_pipe_is_full(&process->pipes[INPUT_PIPE]);
}

void os_process_close_input(os_process *process)
{
    os_pipe_close(&process->pipes[INPUT_PIPE]);
}

/* Children do not outlive the program, or they would keep its pipes open. */
static bool has_ended(const os_process *process)
{
    if (WaitForSingleObject(process->program, 0) != WAIT_OBJECT_0)
        return false;
    TerminateJobObject(process->job, KILLED_STATUS);
    return true;
}

static bool has_news(const os_process *process, int stream)
{
    os_pipe *pipe = &process->pipes[stream];
    return os_pipe_has_news(pipe) &&
           (stream == OS_OUTPUT || !pipe->has_ended || has_ended(process));
}

static int streams_with_news(const os_process *process, int streams)
{
    return (streams & OS_OUTPUT && has_news(process, OS_OUTPUT) ? OS_OUTPUT : 0) |
           (streams & OS_ERRORS && has_news(process, OS_ERRORS) ? OS_ERRORS : 0);
}

int os_process_wait(const os_process *process, int streams, int milliseconds)
{
    int ready = streams_with_news(process, streams);
    if (ready)
        return ready;
    HANDLE awaited[PIPES];
    DWORD count = 0;
    for (int stream = OS_OUTPUT; stream <= OS_ERRORS; stream++)
        if (streams & stream && process->pipes[stream].is_busy)
            awaited[count++] = process->pipes[stream].transfer.hEvent;
    if (!has_ended(process))
        awaited[count++] = process->program;
    if (count > 0)
        WaitForMultipleObjects(count, awaited, FALSE,
                               milliseconds < 0 ? INFINITE : (DWORD)milliseconds);
    return streams_with_news(process, streams);
}

ptrdiff_t os_process_read(const os_process *process, int stream, void *bytes, size_t size)
{
    if (!has_news(process, stream))
        return -1;
    return (ptrdiff_t)os_pipe_take(&process->pipes[stream], bytes, size);
}

bool os_process_nudge(const os_process *process)
{
    (void)process;
    return false;
}

static os_ending ending_of(DWORD status)
{
    switch (status) {
    case KILLED_STATUS:
        return (os_ending){OS_KILLED, SIGNAL_KILL};
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
        return (os_ending){OS_CRASHED, SIGNAL_MEMORY};
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return (os_ending){OS_CRASHED, SIGNAL_ARITHMETIC};
    default:
        /* The system's own failures are 0xC0000000 and up, and exit(-1) is not among them. */
        if (status >> 28 == 0xC)
            return (os_ending){OS_CRASHED, SIGNAL_ABORT};
        return (os_ending){OS_EXITED, status < HIGHEST_STATUS ? (int)status : HIGHEST_STATUS};
    }
}

static bool job_is_empty(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION facts;
    return !QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &facts,
                                      sizeof facts, NULL) ||
           facts.ActiveProcesses == 0;
}

os_ending os_process_end(os_process *process)
{
    DWORD status = 0;
    if (process->program) {
        double deadline = os_now() + ENDING_MILLISECONDS / 1000.0;
        TerminateJobObject(process->job, KILLED_STATUS);
        WaitForSingleObject(process->program, ENDING_MILLISECONDS);
        while (!job_is_empty(process->job) && os_now() < deadline)
            os_sleep(1);
        GetExitCodeProcess(process->program, &status);
        CloseHandle(process->program);
    }
    if (process->job)
        CloseHandle(process->job);
    for (int i = 0; i < PIPES; i++)
        os_pipe_close(&process->pipes[i]);
    free(process->pipes);
    free(process);
    return ending_of(status);
}
