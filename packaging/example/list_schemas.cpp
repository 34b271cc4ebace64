#include <core/formats/import.h>
#include <core/schema/growth.h>

#include <iostream>

int main() {
    sukima::Progress progress;
    const sukima::Input text{"text", "She kicked him in the shin.\nShe kicked me in the ribs.\n"};
    const sukima::EncodedCorpus corpus(sukima::previewInput(text, {}, progress).corpus, {});
    std::cout << sukima::growTree(corpus, {}, progress).growth.tree.pattern(1).text() << '\n';
}
