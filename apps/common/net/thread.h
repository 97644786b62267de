/* Threads that leave every signal to the main one. */
#ifndef NET_THREAD_H
#define NET_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* False with errno set. */
bool net_thread_start(pthread_t *thread, void *(*run)(void *), void *context);

#endif
