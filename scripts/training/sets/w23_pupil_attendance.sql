-- today: 2025-01-08
CREATE TABLE schools AS FROM (VALUES (140211,'Oakmead Academy','Secondary','North','Good'),(140356,'Brookvale High','Secondary','South','Requires improvement'),(141002,'Larkfield Primary','Primary','North','Outstanding'),(141187,'St Aidans Primary','Primary','South','Good'),(142440,'Fernhill Primary','Primary','South','Good')) t(school_urn,school_name,phase,hub,ofsted_rating);
CREATE TABLE pupil_terms AS SELECT 'P'||(50000+i) pupil_id,school_urn,y calendar_year,term,'Year '||(IF(phase='Primary',num(i,'y',1,5),num(i,'y',7,10))+(k>=3)::INT*(y=2024)::INT) year_group,IF(rnd(i,'g')<.5,'F','M') sex,(rnd(i,'f')<.28)::INT fsm_eligible,pick(i,'s',['None','None','None','SEN Support','EHCP']) sen_status,n sessions_possible,floor(rnd(i*9+k,'a')**2*(14+fsm_eligible*7))::INT authorised_absences,floor(rnd(i*9+k,'u')**4*IF(phase='Primary',8,19))::INT unauthorised_absences,n-authorised_absences-unauthorised_absences sessions_present,round(100*sessions_present/n,1) attendance_pct,floor(rnd(i*9+k,'l')**3*15)::INT late_marks,IF(rnd(i*9+k,'x')<.04,num(i*9+k,'z',1,3),0) suspensions,IF(attendance_pct<=90,'Yes','No') persistent_absentee FROM range(1,701) t(i) JOIN schools ON school_urn=pick(i,'sc',[140211,140356,141002,141187,142440]), (VALUES (1,2024,'Spring',116),(2,2024,'Summer',124),(3,2024,'Autumn',140)) u(k,y,term,n);
--? How many pupils do we have?
SELECT count(DISTINCT pupil_id) FROM pupil_terms JOIN schools USING(school_urn)
--? average attendance by school
SELECT avg(attendance_pct) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY school_name
SELECT sum(sessions_present)/sum(sessions_possible) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY school_name
--? Suspensions in the autumn term
SELECT sum(suspensions) FROM pupil_terms JOIN schools USING(school_urn) WHERE term='Autumn'
--? unauthorised absences at Brookvale
SELECT sum(unauthorised_absences) FROM pupil_terms JOIN schools USING(school_urn) WHERE school_name='Brookvale High'
--? How many pupils have an EHCP?
SELECT count(DISTINCT pupil_id) FROM pupil_terms JOIN schools USING(school_urn) WHERE sen_status='EHCP'
--? late marks by year group for summer
SELECT sum(late_marks) FROM pupil_terms JOIN schools USING(school_urn) WHERE term='Summer' GROUP BY year_group
--? How many primary schools are rated Good?
SELECT count(*) FROM schools WHERE phase='Primary' AND ofsted_rating='Good'
--? which school has the worst truancy?
/*first*/ SELECT school_name FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY sum(unauthorised_absences) DESC
/*first*/ SELECT school_name FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY avg(unauthorised_absences) DESC
--? How many kids get free school meals?
SELECT count(DISTINCT pupil_id) FROM pupil_terms JOIN schools USING(school_urn) WHERE fsm_eligible=1
--? how many children never missed a day in autumn
SELECT count(*) FROM pupil_terms JOIN schools USING(school_urn) WHERE term='Autumn' AND attendance_pct=100
--? Where is punctuality poorest?
/*first*/ SELECT school_name FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY avg(late_marks) DESC
/*first*/ SELECT school_name FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY sum(late_marks) DESC
--? how many girls on roll at Oakmead
SELECT count(DISTINCT pupil_id) FROM pupil_terms JOIN schools USING(school_urn) WHERE sex='F' AND school_name='Oakmead Academy'
--? Persistent absence rate in autumn
/*among*/ SELECT avg((persistent_absentee='Yes')::INT) FROM pupil_terms JOIN schools USING(school_urn) WHERE term='Autumn'
--? What share of absences are unauthorised?
/*among*/ SELECT sum(unauthorised_absences)/sum(unauthorised_absences+authorised_absences) FROM pupil_terms JOIN schools USING(school_urn)
--? percent of pupils on FSM by school
SELECT avg(fsm_eligible) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY school_name
--? Attendance term by term
SELECT avg(attendance_pct) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY term
SELECT sum(sessions_present)/sum(sessions_possible) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY term
--? Is attendance lower for FSM pupils?
/*among*/ SELECT avg(attendance_pct) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY fsm_eligible
/*among*/ SELECT sum(sessions_present)/sum(sessions_possible) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY fsm_eligible
--? suspensions primary vs secondary
/*among*/ SELECT sum(suspensions) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY phase
--? Which year group has the lowest attendance?
/*first*/ SELECT year_group FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY avg(attendance_pct)
--? top 2 schools for suspensions
SELECT school_name FROM pupil_terms JOIN schools USING(school_urn) GROUP BY 1 ORDER BY sum(suspensions) DESC LIMIT 2
--? Suspensions in the autumn term >> boys only
SELECT sum(suspensions) FROM pupil_terms JOIN schools USING(school_urn) WHERE term='Autumn' AND sex='M'
--? unauthorised absences at Brookvale >> what about authorised?
SELECT sum(authorised_absences) FROM pupil_terms JOIN schools USING(school_urn) WHERE school_name='Brookvale High'
--? How many pupils do we have? >> per hub
SELECT count(DISTINCT pupil_id) FROM pupil_terms JOIN schools USING(school_urn) GROUP BY hub
--? How many absences were down to illness?
--? attendance on Fridays
