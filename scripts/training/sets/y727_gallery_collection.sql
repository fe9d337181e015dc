-- today: 2013-01-14
-- weight: 3
CREATE TABLE tate_text AS SELECT * FROM rdataset('modeldata/tate_text');
--? How many artworks do we have?
SELECT count(*) FROM tate_text
--? How many works by Damien Hirst?
SELECT count(*) FROM tate_text WHERE artist='Hirst, Damien'
--? number of different artists
SELECT count(DISTINCT artist) FROM tate_text
--? works from 1998
SELECT count(*) FROM tate_text WHERE year=1998
--? How many pieces are oil paint on canvas?
SELECT count(*) FROM tate_text WHERE medium='Oil paint on canvas'
SELECT count(*) FROM tate_text WHERE medium ILIKE '%oil paint on canvas%'
--? Peter Doig works by year
SELECT count(*) FROM tate_text WHERE artist='Doig, Peter' GROUP BY year
--? how many works were made last year
SELECT count(*) FROM tate_text WHERE year=2012
--? Who is the artist of artwork 42?
SELECT artist FROM tate_text WHERE id=42
--? How many photos are in the collection?
SELECT count(*) FROM tate_text WHERE medium ILIKE '%photograph%'
SELECT count(*) FROM tate_text WHERE medium ILIKE 'photograph%'
--? whose work do we hold the most of?
/*first*/ SELECT artist FROM tate_text GROUP BY 1 ORDER BY count(*) DESC
--? What materials does Leon Kossoff use most?
/*first*/ SELECT medium FROM tate_text WHERE artist='Kossoff, Leon' GROUP BY 1 ORDER BY count(*) DESC
--? When is our newest Tillmans from?
/*among*/ SELECT max(year) FROM tate_text WHERE artist='Tillmans, Wolfgang'
--? What share of the collection is from the 1990s?
/*among*/ SELECT avg((year<2000)::INT) FROM tate_text
--? percent of works that are screenprints
/*among*/ SELECT count(*) FILTER(WHERE medium ILIKE '%screenprint%')/count(*) FROM tate_text
/*among*/ SELECT count(*) FILTER(WHERE medium='Screenprint on paper')/count(*) FROM tate_text
/*among*/ SELECT count(*) FILTER(WHERE medium ILIKE 'screenprint%')/count(*) FROM tate_text
--? What percent of our works are by Joseph Beuys?
/*among*/ SELECT avg((artist='Beuys, Joseph')::INT) FROM tate_text
--? works per year since 2005
SELECT count(*) FROM tate_text WHERE year>=2005 GROUP BY year
--? Do we have more by Baselitz or Hirst?
/*among*/ SELECT count(*) FROM tate_text WHERE artist IN ('Baselitz, Georg','Hirst, Damien') GROUP BY artist
--? number of works 1995 vs 2005
/*among*/ SELECT count(*) FROM tate_text WHERE year IN (1995,2005) GROUP BY year
--? top 5 artists by number of works
SELECT artist FROM tate_text GROUP BY 1 ORDER BY count(*) DESC LIMIT 5
--? What's the most common medium?
/*first*/ SELECT medium FROM tate_text GROUP BY 1 ORDER BY count(*) DESC
--? How many works by Damien Hirst? >> and Georg Baselitz?
SELECT count(*) FROM tate_text WHERE artist='Baselitz, Georg'
--? works from 1998 >> what about 2001
SELECT count(*) FROM tate_text WHERE year=2001
--? What's the most common medium? >> just for 2007
/*first*/ SELECT medium FROM tate_text WHERE year=2007 GROUP BY 1 ORDER BY count(*) DESC
--? What's our most valuable piece?
--? how many works are on display
