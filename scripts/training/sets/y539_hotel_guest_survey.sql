-- today: 2025-01-06
-- weight: 3
CREATE TABLE survey AS SELECT 50000+i AS "Respondent ID", DATE '2024-01-01'+num(i,'d',0,365)::INT AS "Submitted On", pick(i,'h',['Harbour View','Old Town','Airport','Lakeside']) AS "Which hotel did you stay at?", pick(i,'p',['Leisure','Business']) AS "Purpose of trip", pick(i,'a',['35-49','25-34','50-64','65+']) AS "Age group", num(i,'n',1,7) AS "Nights stayed", pick(i,'r',[10,9,8,9,7,6,5,3]) AS "Likelihood to recommend (0-10)", CASE WHEN "Likelihood to recommend (0-10)">8 THEN 'Promoter' WHEN "Likelihood to recommend (0-10)">6 THEN 'Passive' ELSE 'Detractor' END AS "NPS Group", pick(i,'c',[5,4,3,2,1]) AS "Rate: Cleanliness", pick(i,'s',[5,4,4,3,2]) AS "Rate: Staff", if(rnd(i,'k')<.7,num(i,'b',1,5),NULL) AS "Rate: Breakfast", if(rnd(i,'x')<.2,'Yes','No') AS "Had a problem?", if(rnd(i,'m')<.3,pick(i,'t',['Lovely stay, thanks','Room was noisy','Parking is too tight']),NULL) AS Comments FROM range(950) t(i);
--? How many responses last month?
SELECT count(*) FROM survey WHERE month("Submitted On")=12
--? average cleanliness score
SELECT avg("Rate: Cleanliness") FROM survey
--? Staff rating by hotel
SELECT avg("Rate: Staff") FROM survey GROUP BY "Which hotel did you stay at?"
--? How many detractors at Lakeside?
SELECT count(*) FROM survey WHERE "NPS Group"='Detractor' AND "Which hotel did you stay at?"='Lakeside'
--? responses by age group
SELECT count(*) FROM survey GROUP BY "Age group"
--? Average nights for business guests
SELECT avg("Nights stayed") FROM survey WHERE "Purpose of trip"='Business'
--? how many guests had a problem in August
SELECT count(*) FROM survey WHERE "Had a problem?"='Yes' AND month("Submitted On")=8
--? How many left a comment?
SELECT count(Comments) FROM survey
--? breakfast rating at Old Town
SELECT avg("Rate: Breakfast") FROM survey WHERE "Which hotel did you stay at?"='Old Town'
--? How many gave us a 10?
SELECT count(*) FROM survey WHERE "Likelihood to recommend (0-10)"=10
--? average likelihood to recommend last year
SELECT avg("Likelihood to recommend (0-10)") FROM survey
--? Where are the rooms dirtiest?
/*first*/ SELECT "Which hotel did you stay at?" FROM survey GROUP BY 1 ORDER BY avg("Rate: Cleanliness")
--? how many holidaymakers answered
SELECT count(*) FROM survey WHERE "Purpose of trip"='Leisure'
--? What's our NPS?
/*among*/ SELECT 100*avg(("NPS Group"='Promoter')::INT-("NPS Group"='Detractor')::INT) FROM survey
/*among*/ SELECT avg(("NPS Group"='Promoter')::INT-("NPS Group"='Detractor')::INT) FROM survey
--? What percent are promoters?
/*among*/ SELECT avg(("NPS Group"='Promoter')::INT) FROM survey
--? problem rate by hotel
SELECT avg(("Had a problem?"='Yes')::INT) FROM survey GROUP BY "Which hotel did you stay at?"
--? share rating staff 4 or higher
/*among*/ SELECT avg(("Rate: Staff">=4)::INT) FROM survey
--? cleanliness score by month
SELECT avg("Rate: Cleanliness") FROM survey GROUP BY month("Submitted On")
--? Breakfast rating business vs leisure
/*among*/ SELECT avg("Rate: Breakfast") FROM survey GROUP BY "Purpose of trip"
--? Did we get more responses in Q4 than Q3?
/*among*/ SELECT count(*) FROM survey WHERE quarter("Submitted On")>2 GROUP BY quarter("Submitted On")
--? Do guests with a problem rate staff lower?
/*among*/ SELECT avg("Rate: Staff") FROM survey GROUP BY "Had a problem?"
--? Which hotel has the best breakfast?
/*first*/ SELECT "Which hotel did you stay at?" FROM survey GROUP BY 1 ORDER BY avg("Rate: Breakfast") DESC
--? age group that stays longest
/*first*/ SELECT "Age group" FROM survey GROUP BY 1 ORDER BY avg("Nights stayed") DESC
--? top 2 hotels by responses
SELECT "Which hotel did you stay at?" FROM survey GROUP BY 1 ORDER BY count(*) DESC LIMIT 2
--? Which hotel has the most detractors?
/*first*/ SELECT "Which hotel did you stay at?" FROM survey WHERE "NPS Group"='Detractor' GROUP BY 1 ORDER BY count(*) DESC
--? average cleanliness score >> at the Airport
SELECT avg("Rate: Cleanliness") FROM survey WHERE "Which hotel did you stay at?"='Airport'
--? Staff rating by hotel >> same for breakfast
SELECT avg("Rate: Breakfast") FROM survey GROUP BY "Which hotel did you stay at?"
--? How many responses last month? >> and November?
SELECT count(*) FROM survey WHERE month("Submitted On")=11
--? How do guests rate the wifi?
--? What's our survey response rate?
