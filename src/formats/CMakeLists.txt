# hitspark::formats: files in, models out.
