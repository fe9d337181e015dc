-- today: 2024-11-05
-- weight: 3
-- offers: false
CREATE TABLE school_performance_2024 AS SELECT 130000+i AS school_ref,['Alder','Beacon','Cedar','Dove','Elm','Fern','Grange','Heath','Ivy','Juniper','Kings','Lark','Maple','Newton','Orchard','Priory','Quarry','Rowan','Spring','Thorn'][i%20+1]||' '||['Park','Hill','Vale','Lane','Green','Bridge','Field','Wood','Gate','Manor','Cross','Brook'][i//20+1]||' School' AS school_name,pick(i,'l',['Bradwell','Corby Vale','Denholm','Exley','Foxton','Greyport']) AS local_authority,pick(i,'t',['Academy','Community','Voluntary aided','Free school']) AS school_type,pick(i,'g',['Mixed','Mixed','Mixed','Girls','Boys']) AS intake,if(rnd(i,'x')<.55,'Y','N') AS has_sixth_form,num(i,'p',350,1900) AS pupils_on_roll,round(pupils_on_roll*(.08+rnd(i,'f')*.35))::INT AS fsm_pupils,round(pupils_on_roll/(14+rnd(i,'t2')*6),1) AS teachers_fte,round(pupils_on_roll*.18)::INT AS exam_entrants,round(exam_entrants*(.85-rnd(i,'f')*.25-rnd(i,'q')*.15))::INT AS exam_passes,round(62-rnd(i,'f')*15-rnd(i,'q')*12,2) AS avg_exam_score,round(4+rnd(i,'a')*7,2) AS absence_pct,num(i,'s',0,140) AS suspensions,pick(i,'i',['2 - Good','2 - Good','1 - Outstanding','3 - Requires improvement','4 - Inadequate']) AS inspection_grade,DATE '2019-01-10'+num(i,'d',0,2050)::INT AS last_inspected,pupils_on_roll*num(i,'m',5600,7900) AS total_funding_gbp FROM range(240) t(i);
--? How many schools are rated outstanding?
SELECT count(*) FROM school_performance_2024 WHERE inspection_grade LIKE '1%'
--? Total pupils by local authority
SELECT sum(pupils_on_roll) FROM school_performance_2024 GROUP BY local_authority
--? average exam score in Denholm
SELECT avg(avg_exam_score) FROM school_performance_2024 WHERE local_authority='Denholm'
SELECT sum(avg_exam_score*exam_entrants)/sum(exam_entrants) FROM school_performance_2024 WHERE local_authority='Denholm'
--? How many academies are there?
SELECT count(*) FROM school_performance_2024 WHERE school_type='Academy'
--? Total funding for Exley schools
SELECT sum(total_funding_gbp) FROM school_performance_2024 WHERE local_authority='Exley'
--? schools by inspection grade
SELECT count(*) FROM school_performance_2024 GROUP BY inspection_grade
--? How many schools were inspected this year?
SELECT count(*) FROM school_performance_2024 WHERE year(last_inspected)=2024
--? When was Cedar Hill School last inspected?
SELECT last_inspected FROM school_performance_2024 WHERE school_name='Cedar Hill School'
--? How many schools have more than 1,500 pupils?
SELECT count(*) FROM school_performance_2024 WHERE pupils_on_roll>1500
--? Average absence by school type
SELECT avg(absence_pct) FROM school_performance_2024 GROUP BY school_type
SELECT sum(absence_pct*pupils_on_roll)/sum(pupils_on_roll) FROM school_performance_2024 GROUP BY school_type
--? suspensions in Foxton
SELECT sum(suspensions) FROM school_performance_2024 WHERE local_authority='Foxton'
--? How many kids get free school meals?
SELECT sum(fsm_pupils) FROM school_performance_2024
--? Which school has the worst truancy?
/*first*/ SELECT school_name FROM school_performance_2024 ORDER BY absence_pct DESC
--? What's the overall pass rate?
/*among*/ SELECT sum(exam_passes)/sum(exam_entrants) FROM school_performance_2024
--? Funding per pupil by local authority
SELECT sum(total_funding_gbp)/sum(pupils_on_roll) FROM school_performance_2024 GROUP BY local_authority
--? What share of schools have a sixth form?
/*among*/ SELECT avg((has_sixth_form='Y')::INT) FROM school_performance_2024
--? pupils per teacher in Bradwell
SELECT sum(pupils_on_roll)/sum(teachers_fte) FROM school_performance_2024 WHERE local_authority='Bradwell'
--? Do girls schools score higher than boys schools?
/*among*/ SELECT avg(avg_exam_score) FROM school_performance_2024 WHERE intake<>'Mixed' GROUP BY intake
--? Academy vs community schools on suspensions
/*among*/ SELECT sum(suspensions) FROM school_performance_2024 WHERE school_type IN('Academy','Community') GROUP BY school_type
/*among*/ SELECT avg(suspensions) FROM school_performance_2024 WHERE school_type IN('Academy','Community') GROUP BY school_type
--? Is absence worse in Greyport than Exley?
/*among*/ SELECT avg(absence_pct) FROM school_performance_2024 WHERE local_authority IN('Greyport','Exley') GROUP BY local_authority
--? Compare pass rates in Denholm and Foxton
/*among*/ SELECT sum(exam_passes)/sum(exam_entrants) FROM school_performance_2024 WHERE local_authority IN('Denholm','Foxton') GROUP BY local_authority
--? Top 10 schools by exam score
SELECT school_name FROM school_performance_2024 ORDER BY avg_exam_score DESC LIMIT 10
--? Biggest school in Corby Vale
/*first*/ SELECT school_name FROM school_performance_2024 WHERE local_authority='Corby Vale' ORDER BY pupils_on_roll DESC
--? Which authority has the most teachers?
/*first*/ SELECT local_authority FROM school_performance_2024 GROUP BY 1 ORDER BY sum(teachers_fte) DESC
--? 5 schools with the least funding
SELECT school_name FROM school_performance_2024 ORDER BY total_funding_gbp LIMIT 5
--? How many schools are rated outstanding? >> and inadequate?
SELECT count(*) FROM school_performance_2024 WHERE inspection_grade LIKE '4%'
--? How many academies are there? >> how many pupils do they have?
SELECT sum(pupils_on_roll) FROM school_performance_2024 WHERE school_type='Academy'
--? Top 10 schools by exam score >> only in Bradwell
SELECT school_name FROM school_performance_2024 WHERE local_authority='Bradwell' ORDER BY avg_exam_score DESC LIMIT 10
--? What's the average teacher salary?
--? How did exam scores change since 2019?
