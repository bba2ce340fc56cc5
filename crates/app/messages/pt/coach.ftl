# This Brazilian Portuguese translation is model-written.

## The review

review = Análise
    .help = O treinador mostra os momentos decisivos e uma jogada melhor para cada um.
review-subtitle = { $mode } · { $rules } · { $count ->
        [0] 0 peças
        [one] 1 peça
       *[other] { $count } peças
    }
review-progress = Analisando a peça { $number } de { $count }…
review-chart = Posição
review-piece = Peça { $number }
review-clean = Nenhum erro digno de nota.
review-empty = Nenhuma peça foi colocada, então não há o que analisar.
review-unjudged = { $count ->
        [one] Uma peça ficou
       *[other] { $count } peças ficaram
    } fora do cálculo, sem avaliação.
review-habit = O que mais pesou: { $habit }, { $count ->
        [one] uma vez
        [2] duas vezes
       *[other] { $count } vezes
    }.
review-accuracy = Precisão { $number }
review-pauses = { $count ->
        [one] Uma pausa custou
       *[other] { $count } pausas custaram
    } { $lost } dos { $all } segundos.
review-no-spins = Nenhum T-spin, embora houvesse chances. Aqui estão { $number }.
    .help = Um T-spin duplo vale tanto quanto um quad, com metade das linhas.
review-no-spins-attack = { $attack } de ataque por peça e nenhum T-spin, embora houvesse chances. Aqui estão { $number }.
review-played = Jogada
review-better = Melhor
review-better-hold = Melhor, com hold
review-meant = Intenção provável
review-then = Depois, jogada { $number }
review-kept = { $count ->
        [one] Um destes fica
       *[other] { $count } destes ficam
    } no Treino, em Desafios.
moment = Momento
    .help = As jogadas que mais custaram, na ordem em que foram feitas.
continuation = Continuação
    .help = Veja passo a passo como a jogada melhor seguiria.
play-out = Ver as duas
    .help = Veja o que veio depois, ao lado da sequência melhor.
try-again = Tentar de novo
    .help = Jogue você esta posição, e o treinador avalia sua jogada.
drill-this = Treinar esta
    .help = Coloque esta peça no treino de finesse.
keep-puzzles = Salvar como desafios
    .help = Os piores voltam no Treino até você resolvê-los.
give-up-and-review = Desistir e analisar
    .help = Encerra esta partida e mostra o que o treinador achou.
review-player = Jogador

habit-slip = erros de dedo
    .help = Olhe o fantasma antes de soltar, ou tente uma resposta mais lenta.
habit-hole = tampar buracos
    .help = Se uma peça não encaixa bem, use o hold.
habit-well = poços tampados ou a mais
    .help = Tenha um só poço e deixe-o aberto.
habit-spin = T-spins desperdiçados
    .help = Ao ver um encaixe, construa longe dele e guarde o T.
habit-perfect_clear = perfect clears perdidos
    .help = Com a pilha baixa e plana, conte as próximas peças.
habit-clear = limpezas pequenas em vez de grandes
    .help = Quads e spins seguidos valem muito mais que simples.
habit-combo = combos interrompidos
    .help = Num combo, olhe a próxima peça e o hold antes de soltar.
habit-digging = enterrar buracos
    .help = Deixe livre a coluna acima do próximo buraco.
habit-survival = jogar muito alto
    .help = Perto do topo, faça qualquer linha que puder.
habit-surface = uma superfície irregular
    .help = Deixe degraus de uma linha, para toda peça ter lugar.
habit-pause = pausas
    .help = Leia a próxima peça enquanto esta cai. Uma boa jogada agora vale mais que uma perfeita depois.
habit-finesse = teclas a mais
    .help = O exercício de finesse, no Treino, ensina o caminho mais curto até cada lugar.

## Why a move was a mistake. Each reason finishes a sentence about the piece.

# Feminine, to agree with linhas, peças, casas and jogadas.
small-number = { $number ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
       *[other] { $number }
    }
row-count = { $number ->
        [0] 0 linhas
        [one] uma linha
       *[other] { small-number } linhas
    }
why = O { $piece } { $reason }.
why-slip-column = O { $piece } cai a uma coluna de uma boa jogada e { $reason }.
why-slip-turn = O { $piece } fica a um giro de uma boa jogada e { $reason }.
why-tops-out = encerra a partida, embora houvesse como continuar
why-perfect-clear = deixa escapar um perfect clear em { $number ->
        [one] uma jogada
       *[other] { small-number } jogadas
    }
why-blocks-well = tampa um poço de { row-count } de profundidade
why-fills-slot = preenche o encaixe do T-spin mesmo tendo { t-distance }
why-spoils-slot = estraga o encaixe do T-spin mesmo tendo { t-distance }
t-distance = { $number ->
        [0] um T à mão
        [one] um T prestes a chegar
       *[other] um T a { small-number } peças de distância
    }
why-covers-hole = tampa um buraco que vai custar { row-count } para reabrir
why-overhang = deixa { $number ->
        [one] um vão
       *[other] { small-number } casas
    } sob uma aba, fora do alcance de uma queda reta
why-misses-clear = { $number ->
        [one] desperdiça { $clear } que estava pronto
       *[other] deixa escapar { $clear } em { small-number } jogadas
    }
big-quad = um quad
big-spin-single = um T-spin simples
big-spin-double = um T-spin duplo
big-spin-triple = um T-spin triplo
big-perfect = um perfect clear
why-lets-garbage-in = deixa entrar { row-count } de lixo que uma limpeza teria barrado
why-forgets-spin = cai no lugar certo mas sem spin, então a limpeza não conta para o back-to-back
why-takes-late = adia por { $count ->
        [one] uma peça
       *[other] { $count } peças
    } { $clear } que já estava à mão, e deixa entrar { row-count } de lixo nesse tempo
why-fears-garbage = faz uma limpeza pequena, embora houvesse espaço para receber { row-count } de lixo e continuar construindo
why-misses-dig = perde a chance de limpar { row-count } de lixo
why-buries-hole = enterra mais o buraco mais alto, que agora vai custar { row-count } para reabrir
why-breaks-chain = quebra a sequência de back-to-back com uma limpeza comum de { row-count }
why-drops-combo = interrompe um combo de { $count } limpezas, que podia seguir por mais { $number }
why-too-high = { $number ->
        [0] leva a pilha até o topo
       *[other] deixa só { row-count } acima da pilha
    }
why-makes-well = cria outro poço que só um I preenche, então agora são { $number ->
        [2] dois
       *[other] { small-number }
    }
why-no-place = não deixa um bom lugar para o { $letter } que vem a seguir
why-rough = deixa a superfície irregular, com um degrau de { row-count }
why-finesse = A jogada usou { $used } { $used ->
        [0] teclas
        [one] tecla
       *[other] teclas
    } no { $piece }, mas { $number ->
        [0] bastava soltá-lo.
        [one] bastava { $number }: { $keys }.
       *[other] bastavam { $number }: { $keys }.
    }
why-pause = O { $piece } levou { $time } segundos, contra os { $usual } habituais.
why-pause-attacked = Com lixo à espera, o { $piece } levou { $time } segundos, contra os { $usual } habituais.
why-highlight = Boa jogada: o { $piece } faz { $clear }.
gain-perfect-clear = { $number ->
        [one] A jogada melhor é um perfect clear.
       *[other] A jogada melhor leva a um perfect clear em { $number } jogadas.
    }
gain-clear = { $number ->
        [one] A jogada melhor é { $clear }.
       *[other] A jogada melhor leva a { $clear } em { $number } jogadas.
    }
gain-lines = A jogada melhor limpa { row-count }.
gain-clean = { $number ->
        [one] A jogada melhor não tampa nada.
       *[other] A sequência melhor coloca { $number } peças sem tampar nada.
    }
keys-for = Teclas para o { $piece }: { $keys }.
step-tap-left = tocar esquerda
step-tap-right = tocar direita
step-slide-left = segurar esquerda
step-slide-right = segurar direita
step-cw = girar à direita
step-ccw = girar à esquerda
step-flip = girar 180°
step-hard = soltar
step-soft = queda suave
step-down = descer um pouco
list-separator = ,{" "}

## Hints

purpose-coach = Dica ou análise
hint = Dica
    .help = Mostra a jogada do treinador, ou um perfect clear se houver um à vista.
hint-hold = Use o hold antes.
hint-perfect-clear = Perfect clear em { $number ->
        [one] uma jogada
       *[other] { small-number } jogadas
    }.
hint-none = O treinador não vê mais nenhuma jogada possível.

## Practice

welcome = Primeira vez com blocos?
take-lesson = Fazer a primeira lição
    .help = Cinco minutos, da primeira peça ao primeiro T-spin.
skip-lesson = Já joguei antes
    .help = A lição fica no Treino, caso você queira.
drills = Treino
    .help = Uma primeira lição, desafios das suas partidas, finesse, perfect clears e aberturas.
first-lesson = Primeira lição
    .help = Cinco minutos, da primeira peça ao primeiro T-spin.
puzzles = Desafios
puzzles-counted = Desafios ({ $count })
puzzles-due = Você tem { $count ->
        [one] um erro seu
       *[other] { $count } erros seus
    } para corrigir.
puzzles-later = Nada pendente. O próximo volta em { $unit ->
        [days] { $count ->
            [one] um dia
           *[other] { $count } dias
        }
        [hours] { $count ->
            [one] uma hora
           *[other] { $count } horas
        }
       *[minutes] { $count ->
            [0] instantes
            [one] um minuto
           *[other] { $count } minutos
        }
    }.
puzzles-none = Analise uma partida, e os piores erros dela viram desafios aqui.
finesse-drill = Finesse
    .help = Chegue a cada contorno com o mínimo de teclas. Seus pontos fracos aparecem mais.
clearing-drill = Perfect clears
    .help = Limpe o tabuleiro todo. Todo sorteio tem solução.
opener-drill = Aberturas
    .help = Monte aberturas conhecidas com a bag que você receber.
hint-menu = Menu
drill-again = Recomeçar
drill-show = Ver a solução
    .help = Desenha a solução no tabuleiro.
drill-back = Desfazer
drill-leave = Sair
new-deal = Novo sorteio
stat-solved = Resolvidos
stat-streak = Sequência
stat-step = Passo
stat-stage = Etapa
stat-weak = Pontos fracos
stat-clean = Sem erros
stat-built = Montadas
stat-due = Pendentes
stat-to-place = A colocar
stat-piece = Peça

aim-attack = Ache uma jogada que ataque sem pôr você em risco.
aim-score = Ache a jogada que rende mais pontos.
aim-sprint = Ache uma jogada limpa e rápida.
aim-dig = Ache a jogada que cava com menos peças.
retry-goal = O relógio espera você começar.
retry-judging = Vamos ver…
retry-best = Não há melhor. Mandou bem.
retry-good = Boa jogada.
retry-weak = Nenhum erro claro, mas há uma jogada bem mais forte.
retry-unknown = O treinador não sabe avaliar esta jogada.
next-puzzle = Próximo desafio
puzzle-returns = Ele volta em { $days ->
        [0] dez minutos
        [one] um dia
       *[other] { $days } dias
    }.
puzzle-solved = Resolvido de vez.

finesse-goal = Leve a peça ao contorno com o mínimo de teclas e solte. Segurar uma tecla até a parede conta como uma.
finesse-clean = Sem erros.
finesse-fault = Você usou { $used }, e dava para fazer com { $fewest }. De novo:
finesse-missed = Não era esse o lugar. De novo:
finesse-shown = O caminho mais curto:
finesse-skip = Pular

clearing-goal = Limpe todos os blocos com estas peças, usando o hold à vontade: { $pieces }
clearing-length = Peças
    .help = Quantas peças ficam para você. Com dez, você faz tudo, desde o tabuleiro vazio.
clearing-lost = Não dá mais para fazer um perfect clear.
clearing-done = Perfect clear!

opener = Abertura
    .help = As que este sorteio permite.
opener-mirrored = { $name }, em espelho
opener-offers = Este sorteio permite: { $names }.
opener-own = Preencha os contornos, na ordem que der certo.
opener-same = Sortear para esta
    .help = Busca outro sorteio que permita esta abertura.
opener-rare = Não saiu nenhum sorteio que sirva. Tente de novo.
opener-astray = Esse não é um dos contornos.
opener-no-spin = O lugar é esse, mas a peça precisa entrar com spin: gire no último movimento.
opener-stuck = O lugar é esse, mas ainda é cedo: o resto não encaixaria. Tente o hold.
opener-done = Montada!
opener-tki = TKI
    .help = Um T-spin duplo na primeira bag, sobre um I deitado.
opener-dt-cannon = DT cannon
    .help = Duas bags dão um T-spin duplo que revela um triplo.
opener-pco = Perfect-clear opener
    .help = Uma caixa e uma cunha que terminam em um perfect clear de quatro linhas.
opener-mko = MKO
    .help = Um copo que o próximo S ou Z cobre para um T-spin duplo.
opener-albatross = Albatross
    .help = Um T-spin duplo acima do chão, depois um triplo.
opener-hachispin = Hachispin
    .help = Um T-spin simples que prepara um triplo.
opener-pelican = Pelican
    .help = Parente do Albatross: um T-spin duplo, depois um triplo.
opener-bt-cannon = BT cannon
    .help = Um T-spin duplo, depois um triplo na coluna ao lado.
opener-mr-t-spin = Mr. T-Spin's STD
    .help = Um T-spin simples, depois um triplo que deixa o teto de um duplo.
problem-opener = Uma abertura ficou de fora. { $cause }
problem-notebook = Seu treino não pôde ser salvo. { $cause }

## The first lesson

first-drop = Soltar
    .help = As peças vêm de cima, e você escolhe para onde vão. Solte esta no contorno.
first-left = Mover à esquerda
    .help = Mova a peça até a sombra dela ficar no contorno, e solte.
first-right = Mover à direita
    .help = Segure a tecla, e a peça desliza até a parede.
first-turn = Girar
    .help = Gire a peça uma vez, para ela caber no vão.
first-turn-back = Girar ao contrário
    .help = As peças giram para os dois lados. Gire esta à esquerda e leve-a até o contorno.
first-line = Limpar uma linha
    .help = Uma linha completa some. É assim que você abre espaço e faz pontos.
first-stack = Planejar
    .help = Próximas mostra as peças que vêm aí. Complete as duas linhas com estas três.
first-slide = Deslizar por baixo
    .help = A queda suave desce a peça sem travá-la. Desça esta até o fundo e deslize-a para baixo do teto.
first-hold = Hold
    .help = Esta peça não encaixa. O hold a guarda para depois e traz a próxima.
first-quad = Um quad
    .help = Quatro linhas de uma vez valem mais pontos. Ponha o I em pé e solte-o no poço.
first-spin = Seu primeiro T-spin
    .help = Este T não entra no encaixe caindo, mas entra girando. Gire à direita, desça tudo com a queda suave, gire à direita de novo e solte.
first-right-answer = Isso aí!
first-wrong-answer = Quase. Tente de novo.
first-over = Muito bem
first-done = Você já sabe tudo de que precisa. No jogo de verdade, as peças caem sozinhas, devagar no começo.
first-play = Jogar Maratona
first-skip = Pular este passo
