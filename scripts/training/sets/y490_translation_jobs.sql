-- today: 2025-03-05
-- weight: 3
CREATE TABLE translation_jobs AS SELECT 'TJ-'||(2000+i) AS jobRef, DATE '2023-09-01'+num(i,'d',0,546)::INT AS receivedOn, receivedOn+num(i,'du',3,14)::INT AS dueOn, pick(i,'c',['Medivance','Lexa Legal','Orbit Games','Fintrust','Nordpack','Tourly','Zenith Auto']) AS clientName, pick(i,'l',['German','French','Spanish','Japanese','Polish','Arabic']) AS targetLanguage, pick(i,'s',['Translation','Proofreading','Post-editing','Subtitling']) AS serviceType, pick(i,'t',['Marta Novak','Ken Sato','Lucie Morel','Omar Haddad','Ines Vidal','Jan Becker'])  AS projectManager, num(i,'w',200,14000) AS wordCount, num(i,'r',6,19)/100 AS ratePerWord, rnd(i,'u')<.18 AS isRush, round(wordCount*ratePerWord*(1+isRush::INT*.25),2) AS billedEur, round(billedEur*(.45+rnd(i,'v')*.25),2) AS linguistCostEur, round(billedEur-linguistCostEur,2) AS marginEur, CASE WHEN dueOn>'2025-03-02' THEN 'in_progress' ELSE 'delivered' END AS jobStatus, CASE WHEN jobStatus='delivered' THEN pick(i,'dl',[0,0,0,0,0,0,0,1,3]) END AS daysLate, CASE WHEN jobStatus='delivered' THEN num(i,'q',78,100) END AS qaScore FROM range(1700) t(i);
--? How much did we bill last month?
SELECT sum(billedEur) FROM translation_jobs WHERE (year(receivedOn)=2025 AND month(receivedOn)=02)
--? How much did we bill last month? >> what was the margin on that?
SELECT sum(marginEur) FROM translation_jobs WHERE (year(receivedOn)=2025 AND month(receivedOn)=02)
/*among*/ SELECT sum(marginEur)/sum(billedEur) FROM translation_jobs WHERE (year(receivedOn)=2025 AND month(receivedOn)=02)
--? Words by language in 2024
SELECT sum(wordCount) FROM translation_jobs WHERE year(receivedOn)=2024 GROUP BY targetLanguage
--? Words by language in 2024 >> only for Medivance
SELECT sum(wordCount) FROM translation_jobs WHERE year(receivedOn)=2024 AND clientName='Medivance' GROUP BY targetLanguage
--? How many jobs are in progress?
SELECT count(*) FROM translation_jobs WHERE jobStatus='in_progress'
--? How many jobs are in progress? >> by project manager
SELECT count(*) FROM translation_jobs WHERE jobStatus='in_progress' GROUP BY projectManager
--? average QA score for Japanese
SELECT avg(qaScore) FROM translation_jobs WHERE targetLanguage='Japanese'
--? average QA score for Japanese >> Polish?
SELECT avg(qaScore) FROM translation_jobs WHERE targetLanguage='Polish'
--? Rush jobs in January
SELECT count(*) FROM translation_jobs WHERE isRush AND (year(receivedOn)=2025 AND month(receivedOn)=01)
--? Orbit Games billing this year
SELECT sum(billedEur) FROM translation_jobs WHERE year(receivedOn)=2025 AND clientName='Orbit Games'
--? Average rate per word by service
SELECT avg(ratePerWord) FROM translation_jobs GROUP BY serviceType
--? How many jobs over 10,000 words?
SELECT count(*) FROM translation_jobs WHERE wordCount>10000
--? What did we pay freelancers last year?
SELECT sum(linguistCostEur) FROM translation_jobs WHERE year(receivedOn)=2024
--? how many deadlines have we missed
SELECT count(*) FROM translation_jobs WHERE daysLate>0
--? Margin percent by client
SELECT sum(marginEur)/sum(billedEur) FROM translation_jobs GROUP BY clientName
--? What share of jobs are rush?
/*among*/ SELECT (SELECT count(*) FROM translation_jobs WHERE isRush)/(SELECT count(*) FROM translation_jobs)
--? on time delivery rate
/*among*/ SELECT (SELECT count(*) FROM translation_jobs WHERE daysLate=0 AND jobStatus='delivered')/(SELECT count(*) FROM translation_jobs WHERE jobStatus='delivered')
--? German as a percent of billing
/*among*/ SELECT (SELECT sum(billedEur) FROM translation_jobs WHERE targetLanguage='German')/(SELECT sum(billedEur) FROM translation_jobs)
--? Monthly billing in 2024
SELECT sum(billedEur) FROM translation_jobs WHERE year(receivedOn)=2024 GROUP BY date_trunc('month',receivedOn)
--? Word count Q4 2024 vs Q4 2023
/*among*/ SELECT (SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2023 AND quarter(receivedOn)=4)) UNION ALL SELECT (SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2024 AND quarter(receivedOn)=4))
/*among*/ SELECT (SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2024 AND quarter(receivedOn)=4))-(SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2023 AND quarter(receivedOn)=4))
/*among*/ SELECT (SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2024 AND quarter(receivedOn)=4))/(SELECT sum(wordCount) FROM translation_jobs WHERE (year(receivedOn)=2023 AND quarter(receivedOn)=4))-1
--? Do rush jobs get lower QA scores?
/*among*/ SELECT avg(qaScore) FROM translation_jobs GROUP BY isRush
--? French vs Spanish total margin
/*among*/ SELECT sum(marginEur) FROM translation_jobs WHERE targetLanguage IN('French','Spanish') GROUP BY targetLanguage
--? Top 3 clients by billing
SELECT clientName FROM translation_jobs GROUP BY clientName ORDER BY sum(billedEur) DESC NULLS LAST LIMIT 3
--? Top 3 clients by billing >> and the bottom 3
SELECT clientName FROM translation_jobs GROUP BY clientName ORDER BY sum(billedEur) ASC NULLS LAST LIMIT 3
--? Which project manager handled the most jobs in 2024?
/*first*/ SELECT projectManager FROM translation_jobs WHERE year(receivedOn)=2024 GROUP BY projectManager ORDER BY count(*) DESC NULLS LAST LIMIT 1
--? Which project manager handled the most jobs in 2024? >> most words?
/*first*/ SELECT projectManager FROM translation_jobs WHERE year(receivedOn)=2024 GROUP BY projectManager ORDER BY sum(wordCount) DESC NULLS LAST LIMIT 1
--? Which language has the worst QA score?
/*first*/ SELECT targetLanguage FROM translation_jobs GROUP BY targetLanguage ORDER BY avg(qaScore) ASC NULLS LAST LIMIT 1
--? Our biggest job by amount billed
/*first*/ SELECT jobRef FROM translation_jobs GROUP BY jobRef ORDER BY sum(billedEur) DESC NULLS LAST LIMIT 1
--? How many quotes did we lose?
--? Which clients haven't paid yet?
