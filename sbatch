#!/bin/sh
case $1 in --dependency=*) shift; echo >>rounds; [ "$(wc -l <rounds)" -gt 3 ] || exec sh "$@" ;; *) echo 1 ;; esac
