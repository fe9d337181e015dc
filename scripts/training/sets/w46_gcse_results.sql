-- today: 2025-08-28
CREATE TABLE candidates AS SELECT 4000+i AS "Cand No", ['Amara','Ben','Chloe','Dev','Eva','Finn','Grace','Hamza','Isla','Jack','Kira','Leo','Maya','Noah','Orla','Piotr','Ruby','Sam'][1+i%18]||' '||['Adams','Baines','Cole','Dhillon','Evans','Frost','Gill','Hart','Iqbal','Jones','Kerr','Lowe','Moss','Nash','Owen','Pike','Quinn','Rees','Shaw','Tate'][1+i//18] AS "Name", if(i%2=0,'F','M') AS "Gender", pick(i,'h',['Austen','Brunel','Curie','Darwin']) AS "House", if(rnd(i,'f')<.26,'Y','N') AS "FSM", if(rnd(i,'s')<.14,'Y','N') AS "SEN", if(rnd(i,'e')<.18,'Y','N') AS "EAL", round(100-rnd(i,'ab')**2*22,1) AS "Attendance %" FROM range(360) t(i);
CREATE TABLE subjects AS FROM (VALUES ('MA','Mathematics','STEM','Edexcel',48.5),('EN','English Language','English','AQA',46.0),('BI','Biology','STEM','AQA',44.0),('PH','Physics','STEM','AQA',44.0),('HI','History','Humanities','OCR',51.0),('GE','Geography','Humanities','Edexcel',50.0),('FR','French','Languages','AQA',47.5),('AR','Art','Creative','OCR',55.0)) t("Subj Code","Subject","Faculty","Board","Entry Fee");
CREATE TABLE results AS SELECT "Cand No", "Subj Code", 2023+("Cand No"-4000)//120 AS "Exam Year", round(22+(1-rnd("Cand No"-4000,'ab'))*42+rnd(k,'m')*26+rnd("Subj Code",'d')*9-if(FSM='Y',6,0))::INT AS "Mark", least(9,greatest(1,Mark//10)) AS "Grade", least(9,greatest(1,Grade+num(k,'t',-1,2))) AS "Target Grade", least(9,greatest(1,Grade+num(k,'o',-2,1))) AS "Mock Grade", if(rnd(k,'r')<.05,'Y','N') AS "Remark Requested" FROM (SELECT *, "Cand No"||"Subj Code" k FROM candidates,subjects) WHERE "Subj Code" IN ('MA','EN') OR rnd(k,'in')<.65;
--? Average grade by subject this year
SELECT avg(Grade) FROM results WHERE "Exam Year"=2025 GROUP BY "Subj Code"
--? how many grade 9s did we get in 2025
SELECT count(*) FROM results WHERE Grade=9 AND "Exam Year"=2025
--? students per house
SELECT count(*) FROM candidates GROUP BY House
--? What's the average mark in Physics?
SELECT avg(Mark) FROM results WHERE "Subj Code"='PH'
--? number of entries by board
SELECT count(*) FROM results JOIN subjects USING("Subj Code") GROUP BY Board
--? How many students have attendance below 90%?
SELECT count(*) FROM candidates WHERE "Attendance %"<90
--? remarks requested last year
SELECT count(*) FROM results WHERE "Remark Requested"='Y' AND "Exam Year"=2024
--? How many kids get free school meals?
SELECT count(*) FROM candidates WHERE FSM='Y'
--? what did the exams cost us this year
SELECT sum("Entry Fee") FROM results JOIN subjects USING("Subj Code") WHERE "Exam Year"=2025
--? Which GCSE do they find hardest?
/*first*/ SELECT Subject FROM results JOIN subjects USING("Subj Code") GROUP BY 1 ORDER BY avg(Grade)
/*first*/ SELECT Subject FROM results JOIN subjects USING("Subj Code") GROUP BY 1 ORDER BY avg(Mark)
--? how did Maya Cole do in maths
/*among*/ SELECT Grade FROM results JOIN candidates USING("Cand No") WHERE Name='Maya Cole' AND "Subj Code"='MA'
/*among*/ SELECT Mark FROM results JOIN candidates USING("Cand No") WHERE Name='Maya Cole' AND "Subj Code"='MA'
--? Who's our star pupil this year?
/*first*/ SELECT Name FROM results JOIN candidates USING("Cand No") WHERE "Exam Year"=2025 GROUP BY 1 ORDER BY avg(Mark) DESC
--? What percentage got grade 4 or above in English?
/*among*/ SELECT avg((Grade>=4)::INT) FROM results WHERE "Subj Code"='EN'
--? share of results below target
/*among*/ SELECT avg((Grade<"Target Grade")::INT) FROM results
--? What proportion of our students are SEN?
/*among*/ SELECT avg((SEN='Y')::INT) FROM candidates
--? Do girls get better grades than boys?
/*among*/ SELECT avg(Grade) FROM results JOIN candidates USING("Cand No") GROUP BY Gender
--? average History grade over the years
SELECT avg(Grade) FROM results WHERE "Subj Code"='HI' GROUP BY "Exam Year"
--? average mock grade vs actual grade in 2025
/*among*/ SELECT avg("Mock Grade"),avg(Grade) FROM results WHERE "Exam Year"=2025
--? Which house has the best average mark?
/*first*/ SELECT House FROM results JOIN candidates USING("Cand No") GROUP BY 1 ORDER BY avg(Mark) DESC
--? top 3 subjects by average mark
SELECT Subject FROM results JOIN subjects USING("Subj Code") GROUP BY 1 ORDER BY avg(Mark) DESC LIMIT 3
--? Average grade by subject this year >> FSM students only
SELECT avg(Grade) FROM results JOIN candidates USING("Cand No") WHERE "Exam Year"=2025 AND FSM='Y' GROUP BY "Subj Code"
--? What's the average mark in Physics? >> and French?
SELECT avg(Mark) FROM results WHERE "Subj Code"='FR'
--? how many grade 9s did we get in 2025 >> and 2023
SELECT count(*) FROM results WHERE Grade=9 AND "Exam Year"=2023
--? Which teacher got the best results?
--? average grade in Chemistry
