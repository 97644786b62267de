"""Runs a command in a user namespace that has all our users.

In a container, root may lack the right to make a sandbox. It has that right in a namespace of its
own, but bubblewrap's would have only one user, and so none to change to.
"""

import ctypes
import os

CLONE_NEWUSER = 0x10000000
EVERY_USER = "0 0 4294967295"


def main(command: "list[str]") -> int:
    # Only a process that stays outside may list the users.
    awaited, entered = os.pipe()
    if (helper := os.fork()) == 0:
        os.close(entered)
        os.read(awaited, 1)
        for kind in ("uid_map", "gid_map"):
            with open(f"/proc/{os.getppid()}/{kind}", "w") as users:
                users.write(EVERY_USER)
        return 0
    failed = ctypes.CDLL(None).unshare(CLONE_NEWUSER)
    os.close(entered)
    if os.waitpid(helper, 0)[1] or failed:
        return 1
    os.execv(command[0], command)
