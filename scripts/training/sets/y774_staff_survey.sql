-- today: 2025-05-06
-- weight: 3
CREATE MACRO lk(i,s,b) AS least(5,greatest(1,round(b+rnd(i,'mood')*2+rnd(i,s)*2.4-2.2)))::INT;
CREATE TABLE engagement_survey AS SELECT 'R_'||left(md5(i::VARCHAR),12) "ResponseId", if(i<=520,'2024','2025')::INT "Survey Year", make_date("Survey Year",4,num(i,'d',1,28)::INT) "RecordedDate", num(i,'du',140,1100) "Duration (in seconds)", rnd(i,'f')<.93 "Finished", pick(i,'dc',['email','qr','anonymous']) "DistributionChannel", pick(i,'dp',['Operations','Customer Care','Sales','Technology','Finance','People & Culture']) "Q1 Which function do you work in?", pick(i,'t',['1-3 years','Less than 1 year','4-9 years','10+ years']) "Q2 Length of service", pick(i,'w',['On-site','Hybrid','Remote']) "Q3 Work arrangement", if(rnd(i,'m')<.18,'Yes','No') "Q4 Do you manage people?", lk(i,'a',3.7) "Q5 Overall I am satisfied with my job (1-5)", lk(i,'b',2.9) "Q6 I am fairly compensated (1-5)", lk(i,'c',3.9) "Q7 My supervisor supports me (1-5)", lk(i,'e',3.3) "Q8 My workload is manageable (1-5)", lk(i,'g',3.1) "Q9 I have opportunities to grow (1-5)", CASE WHEN "Finished" THEN least(10,round(3+rnd(i,'mood')*5+rnd(i,'n')*4))::INT END "Q10 Likelihood to recommend (0-10)", CASE WHEN "Q10 Likelihood to recommend (0-10)">=9 THEN 'Promoter' WHEN "Q10 Likelihood to recommend (0-10)">=7 THEN 'Passive' WHEN "Finished" THEN 'Detractor' END "Q10_NPS_GROUP", CASE WHEN "Finished" THEN if(rnd(i,'l')<.35-rnd(i,'mood')*.3,'Yes','No') END "Q11 Considering leaving in next 12 months?", CASE WHEN "Finished" AND rnd(i,'co')<.3 THEN pick(i,'cm',['Too many meetings','Great team','Need better tools','More training please','Parking is a problem']) END "Q12 Any other comments" FROM range(1,1121) t(i);
--? How many responses did we get this year?
SELECT count(*) FROM engagement_survey WHERE "Survey Year"=2025
SELECT count(*) FROM engagement_survey WHERE "Survey Year"=2025 AND Finished
--? average job satisfaction by department
SELECT avg("Q5 Overall I am satisfied with my job (1-5)") FROM engagement_survey GROUP BY "Q1 Which function do you work in?"
--? how many detractors in Sales
SELECT count(*) FROM engagement_survey WHERE Q10_NPS_GROUP='Detractor' AND "Q1 Which function do you work in?"='Sales'
--? Workload score for remote staff
SELECT avg("Q8 My workload is manageable (1-5)") FROM engagement_survey WHERE "Q3 Work arrangement"='Remote'
--? responses by tenure
SELECT count(*) FROM engagement_survey GROUP BY "Q2 Length of service"
--? How many managers answered in 2024?
SELECT count(*) FROM engagement_survey WHERE "Q4 Do you manage people?"='Yes' AND "Survey Year"=2024
--? average growth score this year
SELECT avg("Q9 I have opportunities to grow (1-5)") FROM engagement_survey WHERE "Survey Year"=2025
--? How many people wrote a comment?
SELECT count("Q12 Any other comments") FROM engagement_survey
--? How do people feel about their pay?
SELECT avg("Q6 I am fairly compensated (1-5)") FROM engagement_survey
SELECT count(*) FROM engagement_survey GROUP BY "Q6 I am fairly compensated (1-5)"
--? how many are thinking of quitting this year
SELECT count(*) FROM engagement_survey WHERE "Q11 Considering leaving in next 12 months?"='Yes' AND "Survey Year"=2025
--? how do staff rate their boss
SELECT avg("Q7 My supervisor supports me (1-5)") FROM engagement_survey
SELECT count(*) FROM engagement_survey GROUP BY "Q7 My supervisor supports me (1-5)"
--? How long does it take to fill in?
SELECT avg("Duration (in seconds)") FROM engagement_survey
SELECT avg("Duration (in seconds)")/60 FROM engagement_survey
SELECT median("Duration (in seconds)") FROM engagement_survey
SELECT avg("Duration (in seconds)") FROM engagement_survey WHERE Finished
--? survey completion rate
/*among*/ SELECT avg(Finished::INT) FROM engagement_survey
--? What percent are promoters?
/*among*/ SELECT avg((Q10_NPS_GROUP='Promoter')::INT) FROM engagement_survey
/*among*/ SELECT count(*) FILTER(Q10_NPS_GROUP='Promoter')/count(*) FROM engagement_survey
--? share of respondents who work hybrid
/*among*/ SELECT avg(("Q3 Work arrangement"='Hybrid')::INT) FROM engagement_survey
--? Has satisfaction improved since last year?
/*among*/ SELECT avg("Q5 Overall I am satisfied with my job (1-5)") FROM engagement_survey GROUP BY "Survey Year"
--? remote vs on-site likelihood to recommend
/*among*/ SELECT avg("Q10 Likelihood to recommend (0-10)") FROM engagement_survey WHERE "Q3 Work arrangement"<>'Hybrid' GROUP BY "Q3 Work arrangement"
--? workload score, managers against non-managers
/*among*/ SELECT avg("Q8 My workload is manageable (1-5)") FROM engagement_survey GROUP BY "Q4 Do you manage people?"
--? Which team is the happiest?
/*first*/ SELECT "Q1 Which function do you work in?" FROM engagement_survey GROUP BY 1 ORDER BY avg("Q5 Overall I am satisfied with my job (1-5)") DESC
--? which department sent the fewest responses
/*first*/ SELECT "Q1 Which function do you work in?" FROM engagement_survey GROUP BY 1 ORDER BY count(*)
--? average job satisfaction by department >> 2025 only
SELECT avg("Q5 Overall I am satisfied with my job (1-5)") FROM engagement_survey WHERE "Survey Year"=2025 GROUP BY "Q1 Which function do you work in?"
--? how many detractors in Sales >> and in Finance?
SELECT count(*) FROM engagement_survey WHERE Q10_NPS_GROUP='Detractor' AND "Q1 Which function do you work in?"='Finance'
--? average growth score this year >> by length of service
SELECT avg("Q9 I have opportunities to grow (1-5)") FROM engagement_survey WHERE "Survey Year"=2025 GROUP BY "Q2 Length of service"
--? satisfaction by age group
--? What was the satisfaction score in 2022?
