-- today: 2024-09-04
-- weight: 3
CREATE TABLE survey_responses AS SELECT 4000+i "Respondent ID", DATE '2023-09-01'+num(i,'d',0,365)::INT "Submitted", pick(i,'s',['Downtown','Riverside','Airport','Westfield','Northgate']) "Store visited", pick(i,'a',['25-34','35-44','18-24','45-54','55+']) "Age group", pick(i,'g',['Female','Male','Female','Male','Prefer not to say']) "Gender", pick(i,'l',['No','Yes']) "Loyalty member?", pick(i,'h',['Friend or family','Social media','Walked past','Search engine','Radio']) "How did you hear about us?", greatest(0,pick(i,'n',[10,9,9,8,8,7,6,5,3,1])-("Store visited"='Airport')::INT) "How likely are you to recommend us? (0-10)", ['Very dissatisfied','Dissatisfied','Neutral','Satisfied','Very satisfied'][least(5,greatest(1,"How likely are you to recommend us? (0-10)"//2+num(i,'o',0,1)))] "Overall satisfaction", CASE WHEN rnd(i,'x1')<0.06 THEN 99 ELSE pick(i,'q1',[5,4,4,3,2,1]) END "Staff friendliness (1-5)", CASE WHEN rnd(i,'x2')<0.04 THEN 99 ELSE pick(i,'q2',[4,5,3,2,1]) END "Cleanliness (1-5)", CASE WHEN rnd(i,'x3')<0.08 THEN 99 ELSE pick(i,'q3',[3,4,2,5,1]) END "Value for money (1-5)", num(i,'w',0,14)+4*("Store visited"='Airport')::INT "Minutes in queue", round(8+rnd(i,'sp')*110,2) "Amount spent", CASE WHEN rnd(i,'ag')<0.35+"How likely are you to recommend us? (0-10)"*0.06 THEN 'Yes' ELSE 'No' END "Would you shop again?", CASE WHEN rnd(i,'cm')<0.3 THEN pick(i,'ct',['Great service','queue was too long','Hard to find parking','bit pricey','Love the new range','parking is expensive']) END "Any other comments" FROM range(1,1401) t(i);
--? How many responses did we get last month?
SELECT count(*) FROM survey_responses WHERE Submitted>='2024-08-01'
--? Average staff friendliness score
SELECT avg(nullif("Staff friendliness (1-5)",99)) FROM survey_responses
--? responses by age group
SELECT count(*) FROM survey_responses GROUP BY "Age group"
--? cleanliness rating by store
SELECT avg(nullif("Cleanliness (1-5)",99)) FROM survey_responses GROUP BY "Store visited"
--? Average spend of loyalty members
SELECT avg("Amount spent") FROM survey_responses WHERE "Loyalty member?"='Yes'
--? How many people were very dissatisfied at Riverside?
SELECT count(*) FROM survey_responses WHERE "Overall satisfaction"='Very dissatisfied' AND "Store visited"='Riverside'
--? How many comments mention parking?
SELECT count(*) FROM survey_responses WHERE "Any other comments" ILIKE '%parking%'
--? What's our NPS?
/*among*/ SELECT avg((n>=9)::INT-(n<=6)::INT) FROM (SELECT "How likely are you to recommend us? (0-10)" n FROM survey_responses)
/*among*/ SELECT 100*avg((n>=9)::INT-(n<=6)::INT) FROM (SELECT "How likely are you to recommend us? (0-10)" n FROM survey_responses)
--? How long are shoppers kept waiting?
SELECT avg("Minutes in queue") FROM survey_responses
SELECT median("Minutes in queue") FROM survey_responses
--? How many unhappy customers are there?
SELECT count(*) FROM survey_responses WHERE "Overall satisfaction" ILIKE '%dissatisfied'
SELECT count(*) FROM survey_responses WHERE "How likely are you to recommend us? (0-10)"<=6
--? How many found us by word of mouth?
SELECT count(*) FROM survey_responses WHERE "How did you hear about us?"='Friend or family'
--? how many won't be coming back
SELECT count(*) FROM survey_responses WHERE "Would you shop again?"='No'
--? What percent are satisfied or very satisfied?
/*among*/ SELECT avg(("Overall satisfaction" IN ('Satisfied','Very satisfied'))::INT) FROM survey_responses
--? share of respondents who left a comment
/*among*/ SELECT count("Any other comments")/count(*) FROM survey_responses
--? What proportion of women are loyalty members?
/*among*/ SELECT avg(("Loyalty member?"='Yes')::INT) FROM survey_responses WHERE Gender='Female'
--? Average recommend score by month
SELECT avg("How likely are you to recommend us? (0-10)") FROM survey_responses GROUP BY month(Submitted)
--? Do members rate value for money higher than non-members?
/*among*/ SELECT avg(nullif("Value for money (1-5)",99)) FROM survey_responses GROUP BY "Loyalty member?"
--? queue time Airport vs Downtown
/*among*/ SELECT avg("Minutes in queue") FROM survey_responses WHERE "Store visited" IN ('Airport','Downtown') GROUP BY "Store visited"
--? Which store has the friendliest staff?
/*first*/ SELECT "Store visited" FROM survey_responses GROUP BY 1 ORDER BY avg(nullif("Staff friendliness (1-5)",99)) DESC
--? Which age group spends most on average?
/*first*/ SELECT "Age group" FROM survey_responses GROUP BY 1 ORDER BY avg("Amount spent") DESC
--? Average staff friendliness score >> just this year
SELECT avg(nullif("Staff friendliness (1-5)",99)) FROM survey_responses WHERE year(Submitted)=2024
--? How many responses did we get last month? >> by store
SELECT count(*) FROM survey_responses WHERE Submitted>='2024-08-01' GROUP BY "Store visited"
--? Average spend of loyalty members >> and non-members?
SELECT avg("Amount spent") FROM survey_responses WHERE "Loyalty member?"='No'
--? What's the survey response rate?
--? satisfaction by income level
