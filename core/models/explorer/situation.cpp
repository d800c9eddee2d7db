#include "core/models/explorer/situation.h"

namespace workset::explorer {
namespace {

Allowance allowanceFor(const Conversation& conversation)
{
    if (conversation.isSubagent || conversation.holdsWholeWorkspace)
        return {24, 40, 8, 40, 8};
    // An agent that can delegate needs only to learn how wide the hits are spread.
    return conversation.tools.contains("explore") ? Allowance{12, 15, 5, 20, 3} : Allowance{16, 20, 6, 20, 8};
}

Clues cluesWithin(const Allowance& allowance, const Question& question)
{
    Clues clues = cluesOf(question);
    clues.terms = firstOf(std::move(clues.terms), allowance.clues);
    return clues;
}

} // namespace

Situation::Situation(const Request& request)
    : conversation(readConversation(request)), allowance(allowanceFor(conversation)),
      clues(cluesWithin(allowance, conversation.question))
{}

} // namespace workset::explorer
