#include "core/tokens/rank_table.h"

#include "core/trace/content.h"

// The assembler takes megabytes in an instant, where a C array takes the compiler many seconds.
#define WORKSET_EMBED_TABLE(symbol, file)                                                                              \
    asm(".pushsection .rodata\n.balign 64\n" #symbol ":\n.incbin \"" WORKSET_TABLE_DIR "/" file "\"\n.popsection");    \
    extern "C" [[gnu::visibility("hidden")]] const char symbol[]

WORKSET_EMBED_TABLE(worksetO200kTable, "o200k_base.table");
WORKSET_EMBED_TABLE(worksetCl100kTable, "cl100k_base.table");

namespace workset {

const RankTable& RankTable::of(Vocabulary vocabulary)
{
    return *reinterpret_cast<const RankTable*>(vocabulary == Vocabulary::O200k ? worksetO200kTable
                                                                               : worksetCl100kTable);
}

} // namespace workset
