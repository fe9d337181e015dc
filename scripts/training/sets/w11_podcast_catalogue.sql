-- today: 2025-05-05
CREATE TABLE shows AS FROM (VALUES (1,'Cold Trail','True Crime','Mara Quinn','English'),(2,'Money Minute','Business','Tom Okafor','English'),(3,'Extra Time','Sport','Lee Barnes','English'),(4,'Lab Notes','Science','Ines Duarte','English'),(5,'La Sobremesa','Culture','Ines Duarte','Spanish'),(6,'Night Shift','True Crime','Sam Petrov','English'),(7,'Founders Table','Business','Tom Okafor','English'),(8,'Old Roads','History','Ruth Adler','English')) t(showId,showTitle,genre,hostName,language);
CREATE TABLE episodes AS SELECT 'ep_'||(5000+i) episodeId, pick(i,'s',[2,3,1,4,5,7,6,8]) showId, ['The Last','A Hidden','The Broken','Another','The Golden','The Quiet','A Strange','The First','The Long','A Final'][1+i%10]||' '||['Promise','Signal','Winter','Deal','Witness','Map','Season','Letter','Bridge'][1+(i//10)%9]||', Part '||(1+i//90) episodeTitle, DATE '2023-01-01'+num(i,'d',0,850)::INT publishedAt, publishedAt-num(i,'r',2,20)::INT recordedAt, pick(i,'t',['full','full','full','full','bonus','trailer']) episodeType, CASE WHEN episodeType='trailer' THEN num(i,'m',1,4) ELSE num(i,'m',18,85) END durationMin, rnd(i,'x')<.17 isExplicit, rnd(i,'p')<.2 subscriberOnly, round([22000,6000,11000,5000,3000,14000,4000,7000][showId]*(.4+rnd(i,'dl')*1.5))::INT totalDownloads, round(totalDownloads*(.5+rnd(i,'7')*.25))::INT firstWeekDownloads, round(45+rnd(i,'c')*40+showId,1) avgCompletionPct, CASE WHEN NOT subscriberOnly AND episodeType<>'trailer' AND rnd(i,'sp')<.8 THEN pick(i,'sn',['SleepWell','Brightbank','MealBox','NordShield']) END sponsor, CASE WHEN sponsor IS NULL THEN 0 ELSE round(totalDownloads*(.04+rnd(i,'a')*.03),2) END adRevenueUsd, 60+durationMin*num(i,'pc',3,8) productionCostUsd FROM range(1,901) t(i) ORDER BY 4;
CREATE TABLE _a AS SELECT *, year(publishedAt) y, month(publishedAt) m FROM episodes JOIN shows USING(showId);
--? How many episodes did we publish last month?
SELECT count(*) FROM _a WHERE y=2025 AND m=4
--? downloads by genre
SELECT sum(totalDownloads) FROM _a GROUP BY genre
--? Ad revenue for Cold Trail in 2024
SELECT sum(adRevenueUsd) FROM _a WHERE showId=1 AND y=2024
--? average duration of bonus episodes
SELECT avg(durationMin) FROM _a WHERE episodeType='bonus'
--? How many shows does Tom Okafor host?
SELECT count(*) FROM shows WHERE hostName='Tom Okafor'
--? production cost by show this year
SELECT sum(productionCostUsd) FROM _a WHERE y=2025 GROUP BY showId
--? Number of explicit true crime episodes
SELECT count(*) FROM _a WHERE isExplicit AND genre='True Crime'
--? how much is behind the paywall, in episodes?
SELECT count(*) FROM _a WHERE subscriberOnly
--? Which advertiser pays us the most?
/*first*/ SELECT sponsor FROM _a GROUP BY 1 ORDER BY sum(adRevenueUsd) DESC
--? how far through do people listen on Lab Notes
SELECT avg(avgCompletionPct) FROM _a WHERE showId=4
SELECT sum(avgCompletionPct*totalDownloads)/sum(totalDownloads) FROM _a WHERE showId=4
--? Which presenter pulls the biggest audience?
/*first*/ SELECT hostName FROM _a GROUP BY 1 ORDER BY sum(totalDownloads) DESC
/*first*/ SELECT hostName FROM _a GROUP BY 1 ORDER BY avg(totalDownloads) DESC
--? what profit has Extra Time made us?
/*among*/ SELECT sum(adRevenueUsd-productionCostUsd) FROM _a WHERE showId=3
--? What percent of episodes have no sponsor?
/*among*/ SELECT avg((sponsor IS NULL)::INT) FROM _a
--? share of downloads that come in the first week
/*among*/ SELECT sum(firstWeekDownloads)/sum(totalDownloads) FROM _a
/*among*/ SELECT avg(firstWeekDownloads/totalDownloads) FROM _a
--? Ad revenue per download by genre
SELECT sum(adRevenueUsd)/sum(totalDownloads) FROM _a GROUP BY genre
--? ad revenue by quarter last year
SELECT sum(adRevenueUsd) FROM _a WHERE y=2024 GROUP BY quarter(publishedAt)
--? Do explicit episodes get more downloads on average?
/*among*/ SELECT avg(totalDownloads) FROM _a GROUP BY isExplicit
--? episodes published 2023 vs 2024
/*among*/ SELECT count(*) FROM _a WHERE y<2025 GROUP BY y
--? Top 5 episodes by downloads
SELECT episodeTitle FROM _a ORDER BY totalDownloads DESC LIMIT 5
SELECT episodeId FROM _a ORDER BY totalDownloads DESC LIMIT 5
--? Which show has the lowest ad revenue?
/*first*/ SELECT showTitle FROM _a GROUP BY 1 ORDER BY sum(adRevenueUsd)
--? Ad revenue for Cold Trail in 2024 >> and Night Shift?
SELECT sum(adRevenueUsd) FROM _a WHERE showId=6 AND y=2024
--? How many episodes did we publish last month? >> without trailers
SELECT count(*) FROM _a WHERE y=2025 AND m=4 AND episodeType<>'trailer'
--? Top 5 episodes by downloads >> only this year's
SELECT episodeTitle FROM _a WHERE y=2025 ORDER BY totalDownloads DESC LIMIT 5
SELECT episodeId FROM _a WHERE y=2025 ORDER BY totalDownloads DESC LIMIT 5
--? downloads on Spotify vs Apple
--? How many paying subscribers do we have?
