-- today: 2022-05-01
-- weight: 3
-- offers: false
CREATE TABLE contestant_episodes AS SELECT * FROM rdataset('dragracer/rpdr_contep');
--? How many contestants have we had?
SELECT count(DISTINCT contestant) FROM contestant_episodes
SELECT count(DISTINCT (season,contestant)) FROM contestant_episodes
--? contestants in season 5
SELECT count(DISTINCT contestant) FROM contestant_episodes WHERE season='S05'
--? How many episodes in season 3?
SELECT count(DISTINCT episode) FROM contestant_episodes WHERE season='S03'
--? mini challenge wins by season
SELECT sum(minichalw) FROM contestant_episodes GROUP BY season
--? How many times was Shannel safe?
SELECT count(*) FROM contestant_episodes WHERE contestant='Shannel' AND outcome='SAFE'
--? eliminations in season 6
SELECT sum(eliminated) FROM contestant_episodes WHERE season='S06'
--? What rank did Ongina get?
SELECT min(rank) FROM contestant_episodes WHERE contestant='Ongina'
--? How many seasons are there?
SELECT count(DISTINCT season) FROM contestant_episodes
--? Who took the crown in season 4?
SELECT DISTINCT contestant FROM contestant_episodes WHERE season='S04' AND rank=1
--? how many queens were sent home in season 2
SELECT sum(eliminated) FROM contestant_episodes WHERE season='S02'
--? Who was Miss Congeniality in season 1?
SELECT DISTINCT contestant FROM contestant_episodes WHERE season='S01' AND missc=1
--? where did Rebecca Glasscock finish?
SELECT min(rank) FROM contestant_episodes WHERE contestant='Rebecca Glasscock'
--? What share of outcomes are SAFE?
/*among*/ SELECT avg((outcome='SAFE')::INT) FROM contestant_episodes
/*among*/ SELECT count(*) FILTER(WHERE outcome='SAFE')/count(*) FROM contestant_episodes
--? share of all mini challenge wins that came in season 5
/*among*/ SELECT sum(minichalw) FILTER(WHERE season='S05')/sum(minichalw) FROM contestant_episodes
--? eliminations per season on average
/*among*/ SELECT sum(eliminated)/count(DISTINCT season) FROM contestant_episodes
--? Cast size season by season
SELECT count(DISTINCT contestant) FROM contestant_episodes GROUP BY season
--? Did season 10 have more episodes than season 2?
/*among*/ SELECT count(DISTINCT episode) FROM contestant_episodes WHERE season IN('S10','S02') GROUP BY season
--? Ongina vs Shannel, episodes participated in
/*among*/ SELECT sum(participant) FROM contestant_episodes WHERE contestant IN('Ongina','Shannel') GROUP BY contestant
--? Which season had the fewest contestants?
/*first*/ SELECT season FROM contestant_episodes GROUP BY season ORDER BY -count(DISTINCT contestant) DESC NULLS LAST LIMIT 1
--? which season had the fewest episodes
/*first*/ SELECT season FROM contestant_episodes GROUP BY season ORDER BY -count(DISTINCT episode) DESC NULLS LAST LIMIT 1
--? contestants in season 5 >> and season 9?
SELECT count(DISTINCT contestant) FROM contestant_episodes WHERE season='S09'
--? mini challenge wins by season >> total?
SELECT sum(minichalw) FROM contestant_episodes
--? What rank did Ongina get? >> what about Nina Flowers
SELECT min(rank) FROM contestant_episodes WHERE contestant='Nina Flowers'
--? Viewing figures for season 8
--? average contestant age
