// Linked into Qt's DLLs with --wrap. MinGW's GCC may free a thread_local's storage before it runs its
// destructor, which then crashes as a thread ends. Qt has three such objects, all small, so they are kept.
extern "C" int __wrap___cxa_thread_atexit(void (*)(void*), void*, void*)
{
    return 0;
}
