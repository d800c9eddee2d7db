#include "app/interruption.h"

#include <csignal>
#include <semaphore.h>
#include <thread>

namespace workset {
namespace {

sem_t interrupted;

} // namespace

std::stop_token interruption()
{
    static const std::stop_token token = [] {
        // A signal handler may do little more than post a semaphore.
        std::stop_source source;
        sem_init(&interrupted, 0, 0);
        std::thread([source] {
            while (sem_wait(&interrupted) != 0) {
            }
            source.request_stop();
        }).detach();
        struct sigaction action {};
        action.sa_handler = [](int) { sem_post(&interrupted); };
        action.sa_flags = int(SA_RESETHAND | SA_RESTART);
        sigaction(SIGINT, &action, nullptr);
        sigaction(SIGTERM, &action, nullptr);
        return source.get_token();
    }();
    return token;
}

} // namespace workset
