#!/bin/sh
#SBATCH --cpus-per-task=1 --mem=4G --time=20
ferdos='java -Xmx3g -jar ferdos.jar'
if [ "$1" = job ]; then
  exec $ferdos solve --job "$(sed -n "${SLURM_ARRAY_TASK_ID}p" todo)"
fi
$ferdos solve --variant misere --size 9x5 --split jobs --time 10m > status || exit
grep '\.job$' status | head -n 1000 > todo
[ -s todo ] || exit 0
progress=$(head -n 1 status)
if [ "$1" = "$progress" ]; then
  echo 'No job of the last round left an answer; see their logs.' >&2
  exit 1
fi
array=$(sbatch --parsable --array="1-$(wc -l < todo)" round.sh job) || exit
sbatch --dependency="afterany:${array%%;*}" round.sh "$progress"
