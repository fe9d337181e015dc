-- today: 2024-08-12
-- weight: 3
CREATE TABLE survey_results_public AS SELECT i ResponseId,num(i,'y',2021,2024) SurveyYear,pick(i,'c',['United States of America','Germany','India','United Kingdom','Canada','Brazil','Poland']) Country,pick(i,'a',['25-34 years old','35-44 years old','18-24 years old','45-54 years old']) Age,pick(i,'g',['Man','Man','Man','Woman','Woman','Non-binary']) Gender,pick(i,'e',['Employed, full-time','Employed, full-time','Employed, full-time','Independent contractor','Employed, part-time']) Employment,pick(i,'r',['Remote','Hybrid','In-person']) RemoteWork,pick(i,'ed',['Bachelor''s degree','Master''s degree','Some college','Doctoral degree']) EdLevel,pick(i,'d',['Developer, full-stack','Developer, back-end','Developer, front-end','Data scientist','DevOps specialist','Engineering manager','Data analyst']) DevType,pick(i,'o',['20 to 99 employees','100 to 499 employees','2 to 19 employees','10,000 or more employees','500 to 9,999 employees']) OrgSize,pick(i,'in',['Software','Financial Services','Healthcare','Retail','Government']) Industry,num(i,'yc',0,left(Age,2)::INT-15) YearsCodePro,YearsCodePro+num(i,'yd',1,6) YearsCode,pick(i,'l',['Python','JavaScript','Java','C#','Go','Rust','R']) MainLanguage,pick(i,'os',['Windows','MacOS','Linux']) OpSys,CASE WHEN rnd(i,'n')>.1 THEN round(CASE Country WHEN 'United States of America' THEN 105000 WHEN 'India' THEN 17000 WHEN 'Brazil' THEN 24000 WHEN 'Poland' THEN 40000 ELSE 62000 END*(.65+rnd(i,'s')*.6+YearsCodePro*.025)*(1+(SurveyYear-2021)*.04)*(1+(DevType='Engineering manager')::INT*.35))::INT END ConvertedCompYearly,CASE WHEN Employment LIKE '%part%' THEN num(i,'h',16,28) ELSE num(i,'h',35,52) END WorkWeekHrs,num(i,'j',3,10) JobSat,pick(i,'js',['Open to offers','Not interested','Actively looking']) JobSeek,CASE WHEN rnd(i,'ai')<(SurveyYear-2020)*.16 THEN 'Yes' ELSE 'No' END UsesAI FROM range(1,2801) t(i);
--? Median salary by country
SELECT median(ConvertedCompYearly) FROM survey_results_public GROUP BY Country
--? How many responses did we get this year?
SELECT count(*) FROM survey_results_public WHERE SurveyYear=2024
--? average pay for data scientists in Germany
SELECT avg(ConvertedCompYearly) FROM survey_results_public WHERE DevType='Data scientist' AND Country='Germany'
--? respondents by education
SELECT count(*) FROM survey_results_public GROUP BY EdLevel
--? Average job satisfaction by industry
SELECT avg(JobSat) FROM survey_results_public GROUP BY Industry
--? how many women in the UK
SELECT count(*) FROM survey_results_public WHERE Gender='Woman' AND Country='United Kingdom'
--? average years of professional experience
SELECT avg(YearsCodePro) FROM survey_results_public
--? How many earn over 150k?
SELECT count(*) FROM survey_results_public WHERE ConvertedCompYearly>150000
--? What do freelancers make?
SELECT avg(ConvertedCompYearly) FROM survey_results_public WHERE Employment='Independent contractor'
SELECT median(ConvertedCompYearly) FROM survey_results_public WHERE Employment='Independent contractor'
--? which role is happiest
/*first*/ SELECT DevType FROM survey_results_public GROUP BY 1 ORDER BY avg(JobSat) DESC
--? How many people have a PhD?
SELECT count(*) FROM survey_results_public WHERE EdLevel='Doctoral degree'
--? how many are hunting for a new position
SELECT count(*) FROM survey_results_public WHERE JobSeek='Actively looking'
--? What percent work fully remote?
/*among*/ SELECT avg((RemoteWork='Remote')::INT) FROM survey_results_public
--? share of engineering managers who are women
/*among*/ SELECT avg((Gender='Woman')::INT) FROM survey_results_public WHERE DevType='Engineering manager'
--? AI usage rate by year
SELECT avg((UsesAI='Yes')::INT) FROM survey_results_public GROUP BY SurveyYear
--? Do men earn more than women?
/*among*/ SELECT avg(ConvertedCompYearly) FROM survey_results_public WHERE Gender IN ('Man','Woman') GROUP BY Gender
/*among*/ SELECT median(ConvertedCompYearly) FROM survey_results_public WHERE Gender IN ('Man','Woman') GROUP BY Gender
--? US average salary trend
SELECT avg(ConvertedCompYearly) FROM survey_results_public WHERE Country LIKE 'United States%' GROUP BY SurveyYear
--? weekly hours, remote vs in-person
/*among*/ SELECT avg(WorkWeekHrs) FROM survey_results_public WHERE RemoteWork<>'Hybrid' GROUP BY RemoteWork
--? Top 3 languages by number of respondents
SELECT MainLanguage FROM survey_results_public GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which industry pays best?
/*first*/ SELECT Industry FROM survey_results_public GROUP BY 1 ORDER BY avg(ConvertedCompYearly) DESC
/*first*/ SELECT Industry FROM survey_results_public GROUP BY 1 ORDER BY median(ConvertedCompYearly) DESC
--? Median salary by country >> 2024 only
SELECT median(ConvertedCompYearly) FROM survey_results_public WHERE SurveyYear=2024 GROUP BY Country
--? average pay for data scientists in Germany >> and in Canada?
SELECT avg(ConvertedCompYearly) FROM survey_results_public WHERE DevType='Data scientist' AND Country='Canada'
--? How many responses did we get this year? >> by age group
SELECT count(*) FROM survey_results_public WHERE SurveyYear=2024 GROUP BY Age
--? Average bonus for back-end developers
--? Which city pays the most?
