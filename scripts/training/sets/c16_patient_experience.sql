-- today: 2022-09-01
-- offers: false
CREATE TABLE patient_experience AS FROM rdataset('tidyr/cms_patient_experience');
--? how many organisations are in here
SELECT count(DISTINCT org_pac_id) FROM patient_experience
--? average score per measure
SELECT avg(prf_rate) FROM patient_experience GROUP BY measure_cd
--? show all the scores for USC Care Medical Group
SELECT prf_rate FROM patient_experience WHERE org_nm='USC CARE MEDICAL GROUP INC'
--? overall average performance rate
SELECT avg(prf_rate) FROM patient_experience
--? what is CAHPS_GRP_5
SELECT DISTINCT measure_title FROM patient_experience WHERE measure_cd='CAHPS_GRP_5'
--? how many scores are blank
SELECT count(*) FROM patient_experience WHERE prf_rate IS NULL
--? lowest score for timely care
SELECT min(prf_rate) FROM patient_experience WHERE measure_cd='CAHPS_GRP_1'
--? PAC id of Albany Medical College
SELECT DISTINCT org_pac_id FROM patient_experience WHERE org_nm='ALBANY MEDICAL COLLEGE'
--? how polite are the office staff on average
SELECT avg(prf_rate) FROM patient_experience WHERE measure_cd='CAHPS_GRP_8'
--? what are practices worst at
/*first*/ SELECT measure_title FROM patient_experience GROUP BY 1 ORDER BY avg(prf_rate)
/*first*/ SELECT measure_cd FROM patient_experience GROUP BY 1 ORDER BY avg(prf_rate)
--? how well do doctors communicate at USC Care
SELECT prf_rate FROM patient_experience WHERE org_nm='USC CARE MEDICAL GROUP INC' AND measure_cd='CAHPS_GRP_2'
--? how many groups have university in their name
SELECT count(DISTINCT org_nm) FROM patient_experience WHERE org_nm LIKE '%UNIVERSITY%'
--? how many practices have at least one score missing
SELECT count(DISTINCT org_nm) FROM patient_experience WHERE prf_rate IS NULL
--? gap between best and worst on health promotion
SELECT max(prf_rate)-min(prf_rate) FROM patient_experience WHERE measure_cd='CAHPS_GRP_5'
--? what % of reported scores are 80 or higher
/*among*/ SELECT avg((prf_rate>=80)::INT) FROM patient_experience
--? share of missing scores for each measure
SELECT avg((prf_rate IS NULL)::INT) FROM patient_experience GROUP BY measure_cd
--? what proportion of groups score under 60 on timely care
/*among*/ SELECT avg((prf_rate<60)::INT) FROM patient_experience WHERE measure_cd='CAHPS_GRP_1'
/*among*/ SELECT count(*) FILTER (prf_rate<60)/count(*) FROM patient_experience WHERE measure_cd='CAHPS_GRP_1'
--? percent of provider rating scores above 85
/*among*/ SELECT avg((prf_rate>85)::INT) FROM patient_experience WHERE measure_cd='CAHPS_GRP_3'
/*among*/ SELECT count(*) FILTER (prf_rate>85)/count(*) FROM patient_experience WHERE measure_cd='CAHPS_GRP_3'
--? is communication scored higher than timely care
/*among*/ SELECT avg(prf_rate) FROM patient_experience WHERE measure_cd IN ('CAHPS_GRP_1','CAHPS_GRP_2') GROUP BY measure_cd
--? USC Care vs Albany Medical College average score
/*among*/ SELECT avg(prf_rate) FROM patient_experience WHERE org_nm IN ('USC CARE MEDICAL GROUP INC','ALBANY MEDICAL COLLEGE') GROUP BY org_nm
--? do the ones with university in the name score better than the rest
/*among*/ SELECT avg(prf_rate) FROM patient_experience GROUP BY org_nm LIKE '%UNIVERSITY%'
--? which group has the worst average score
/*first*/ SELECT org_nm FROM patient_experience GROUP BY 1 ORDER BY avg(prf_rate)
--? bottom 3 organizations overall
SELECT org_nm FROM patient_experience GROUP BY 1 ORDER BY avg(prf_rate) LIMIT 3
--? which measure varies the most
/*first*/ SELECT measure_title FROM patient_experience GROUP BY 1 ORDER BY stddev(prf_rate) DESC
/*first*/ SELECT measure_title FROM patient_experience GROUP BY 1 ORDER BY max(prf_rate)-min(prf_rate) DESC
/*first*/ SELECT measure_cd FROM patient_experience GROUP BY 1 ORDER BY stddev(prf_rate) DESC
--? how many scores fall below 50, 50 to 79, and 80 up
SELECT count(*) FROM patient_experience WHERE prf_rate IS NOT NULL GROUP BY prf_rate<50, prf_rate>=80
--? average stewardship score >> and the median
SELECT median(prf_rate) FROM patient_experience WHERE measure_cd='CAHPS_GRP_12'
--? highest score per measure >> lowest?
SELECT min(prf_rate) FROM patient_experience GROUP BY measure_cd
--? how many groups scored under 20 on stewardship >> which ones
SELECT org_nm FROM patient_experience WHERE measure_cd='CAHPS_GRP_12' AND prf_rate<20
--? have scores improved since last year
--? how many patients answered the survey
